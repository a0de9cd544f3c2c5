var O,Yr,ll,We,qo,Qt,Zr,Xt,jr,Zo,Xo,Qr,Ct=Symbol.for("pv"),Jt={},eo=[],cl=/^m(i|n|o|s|text|space)$/,Jr=Array.isArray,en=eo.slice,Ze=Object.assign;function Ye(e){e&&e.parentNode&&e.remove()}function Yt(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ct,__v:s||++Yr,__i:-1,__u:0};return!s&&O.vnode&&O.vnode(i),i}function k(e){return e.children}function Zt(e,t){this.props=e,this.context=t,this.__g=0}function je(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&je(e.__,e.__i+1)}function Yo(e){(8&e.__g||(e.__g|=8,We.push(e),Qt++))&&qo==O.debounceRendering||((qo=O.debounceRendering)||queueMicrotask)(tn)}function tn(){try{for(var e,t,o,n,s,i,a,l=1;We.length;)if(O.__k&&O.__k(),We.length>l&&We.sort(Zr),e=We.shift(),l=We.length,e&&8&e.__g&&(s=e.__P)&&(n=(t=e.__v).__e,i=[],a=[],(o=Ze({constructor:Ct},t)).__v=t.__v+1,O.vnode&&O.vnode(o),jo(s,o,t,e.__n,s.namespaceURI,32&t.__u?[n]:null,i,n||je(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,sn(i,o,a),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Qt=We.length)&&(qo||queueMicrotask)(tn)}}function on(e,t,o,n,s,i,a,l,c,p,u){var d,f,m,g,h,b,v,x=n.__k||eo;for(Jr(t)||(t=[t]),c=ul(o,t,x,c,b=t.length),d=0;d<b;d++)(m=o.__k[d])!=null&&(f=~m.__i&&x[m.__i]||Jt,m.__i=d,v=jo(e,m,f,s,i,a,l,c,p,u),g=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&Qo(f.ref,null,m,f),m.ref&&u.push(m.ref,m.__c||g,m)),h=h||g,!(4&m.__u)||m.__v&&c&&c==f.__e&&typeof m.type=="function"?typeof m.type=="function"&&v!==void 0?c=v:g&&(c=g.nextSibling):c=rn(m,c,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return o.__e=h,c}function ul(e,t,o,n,s){var i,a,l,c,p,u,d,f,m,g=o.length,h=g,b=0,v=0,x=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=x[i]=Yt(null,a):Jr(a)?a=x[i]=Yt(k,{children:a}):a.constructor===Ct&&a.__b?a=x[i]=Yt(a.type,a.props,a.key,a.ref,a.__v):x[i]=a,c=i+b,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=pl(a,o,c,h))&&(h--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?b--:p==c+1?b++:p!=c&&(p>c?b--:b++,v=1)):(~p||(s>g?b--:s<g&&b++),typeof a.type!="function"&&(a.__u|=4))):x[i]=null;if(v){for(u=[],d=[],i=0;i<s;i++)if((a=x[i])&&16&a.__u){for(b=0,f=u.length;b<f;)u[m=b+f>>1]<a.__i?b=m+1:f=m;u[b]=a.__i,d[i]=b+1}for(b=u.length;i--;)d[i]&&(d[i]==b?b--:x[i].__u|=4)}if(h)for(i=0;i<g;i++)!(l=o[i])||2&l.__u||(l.__e==n&&(n=je(l)),Jo(l,l));return n}function rn(e,t,o,n){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=rn(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=je(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!n&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function pl(e,t,o,n){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(n>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function Xr(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function qt(e,t,o,n,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Xr(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||Xr(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(a=Xo[t]||(Xo[t]=ml(t)),(e.__a||(e.__a={}))[t]=Zo,i=t!=(t=t.replace(jr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function ml(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Xt]==null)t[Xt]=Zo++;else if(t[Xt]<this.__a[e])return;return o(O.event?O.event(t):t)}}}function jo(e,t,o,n,s,i,a,l,c,p){var u,d,f,m,g,h,b,v,x,y,w,C,T,E,K,de,G,pe,ie=t.type;if(t.constructor!==Ct)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,d=i=[],u.nodeType==8?l=jt(u,i):i.push(u),l=i[0]||l),(u=O.__b)&&u(t);e:if(typeof ie=="function"){f=a.length;try{if(v=t.props,x=(u=ie.prototype)&&u.render,y=(u=ie.contextType)&&n[u.__c],w=u?y?y.props.value:u.__:n,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(x?t.__c=m=new ie(v,w):(t.__c=m=new Zt(v,w),m.constructor=ie,m.render=fl),y&&y.sub(m),m.state||(m.state={}),m.__n=n,m.__g|=8,m.__h=[],m.__k=[]),x&&(m.__s||(m.__s=m.state),ie.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=Ze({},m.__s)),Ze(m.__s,ie.getDerivedStateFromProps(v,m.__s)))),g=m.props,h=m.state,m.__v=t,o.__c){if(v!==g&&x&&!ie.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(v,w),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(v,m.__s,w)===!1){t.__v!=o.__v&&(m.props=v,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(ae){ae&&(ae.__=t)}),eo.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),l=je(o);break e}m.componentWillUpdate&&m.componentWillUpdate(v,m.__s,w),x&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(g,h,b)})}else x&&!ie.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),x&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=w,m.props=v,m.__P=e,m.__g&=-5,C=O.__r,T=x?1:25;do m.__g&=-9,C&&C(t),u=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--T);x&&(eo.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(n=Ze({},n,m.getChildContext())),x&&o.__c&&m.getSnapshotBeforeUpdate&&(b=m.getSnapshotBeforeUpdate(g,h)),E=u&&u.type===k&&u.key==null?u.props.children:u,v.__P&&(u=l,s=(e=v.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(ae){ae&&Jo(ae,ae)}),o.__k=null),l=o.__k&&je(o,0)),l=on(e,E,t,o,n,s,i,a,l,c,p),v.__P&&(t.__e=null,l=u),t.__u&=-161,d&&d.some(Ye),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(ae){if(a.length=f,t.__v=null,c||i)if(ae&&ae.then){if(t.__u|=128|c,i){for(~(G=i.indexOf(l||void 0))||(G=i.length);(pe=i[G-1])&&pe.nodeType==8;)G--;for(;G<i.length;G++)if(pe=i[G])if(i[G]=null,K){if(pe==de)break}else{if(pe.nodeType!=8)break;pe.data.startsWith("$s")&&(de=jt(K=pe))}}if(!K){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;K=l}(u=jt(K=t.__c.__z||(t.__c.__z=K)))?(t.__e=K,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(Ye);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(tt){tt&&(tt.__=t)}),ae&&ae.then||nn(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),O.__e(ae,t,o)}}else l=t.__e=dl(o.__e,t,o,n,s,i,a,c,p,e);return(u=O.diffed)&&u(t),l}function jt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function nn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(nn))}function sn(e,t,o){for(var n=0;n<o.length;)Qo(o[n++],o[n++],o[n++]);O.__c&&O.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){O.__e(i,s.__v)}})}function dl(e,t,o,n,s,i,a,l,c,p){var u,d,f,m,g,h,b,v,x=o.props||Jt,y=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((g=i[u])&&(w?g.localName==w:g.nodeType==3)){e=g,i[u]=null;break}}if(!e){if(v=p.ownerDocument||document,!w)return v.createTextNode(y);e=v.createElementNS(s,w,y.is?y:p),l&&(O.__m&&O.__m(t,i),l=!1),i=null}if(w){if(p=w=="template"&&e.content||e,i=w=="textarea"&&y.defaultValue!=null?null:i&&en.call(p.childNodes),!l&&i)for(x={},u=0;u<e.attributes.length;u++)x[(g=e.attributes[u]).name]=g.value;for(u in x)g=x[u],u=="dangerouslySetInnerHTML"?f=g:u=="children"||u in y||u=="value"&&"defaultValue"in y||u=="checked"&&"defaultChecked"in y||qt(e,u,null,g,s);for(u in y)g=y[u],u=="children"?m=g:u=="dangerouslySetInnerHTML"?d=g:u=="value"?h=g:u=="checked"?b=g:l&&typeof g!="function"||x[u]===g||qt(e,u,g,x[u],s);d?(l||f&&(d.__html==f.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(f&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&cl.test(w))&&(s="http://www.w3.org/1999/xhtml"),on(p,m,t,o,n,s,i,a,i?i[0]:o.__k&&je(o,0),l,c),i&&i.some(Ye)),l&&w!="textarea"||(u="value",w=="progress"&&h==null?e.removeAttribute(u):h==null||h===e[u]&&(w!="progress"||h)||qt(e,u,h,x[u],s),u="checked",b!=null&&b!=e[u]&&qt(e,u,b,x[u],s))}else x===y||l&&e.data==y||(e.data=y);return e}function Qo(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){O.__e(s,o)}}function Jo(e,t,o){var n,s,i,a;if(O.unmount&&O.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||Qo(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(l){O.__e(l,t)}n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&Jo(n[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(s=jt(n,i=[]))&&(n==e.__e&&i.some(Ye),Ye(s),Ye(n)),Ye(e.__e)),e.__e=e.__c=e.__=null}function fl(e,t,o){return this.constructor(e,o)}function an(e,t){var o,n,s,i;O.__&&O.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=Yt(k,{children:[e]}),s=[],i=[],jo(t,t.__k,n||Jt,Jt,t.namespaceURI,n?null:t.firstChild?en.call(t.childNodes):null,s,n?n.__e:t.firstChild,o,i),sn(s,t.__k,i),t.__k.props.children=null}function to(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&n.forEach(function(a){a.__g|=4,Yo(a)})},this.sub=function(i){n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Qr++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}O={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,n||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Qt=0,e}},Yr=0,ll=function(e){return e!=null&&e.constructor===Ct},Zt.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Ze({},this.state)),typeof e=="function"&&(e=e(Ze({},o),this.props)),e&&(Ze(o,e),this.__v&&(t&&this.__k.push(t),Yo(this)))},Zt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Yo(this))},Zt.prototype.render=k,We=[],Qt=0,Zr=function(e,t){return e.__v.__b-t.__v.__b},Xt=Symbol(),jr=/(PointerCapture)$|Capture$/i,Zo=0,Xo={},Qr=0;var ln=globalThis.document?.getElementById("modtime-report"),P=!!ln,hl;async function cn(e,t){let{title:o,has_trace:n,answers:s}=await(hl??=gl(ln.textContent));if(e==="recordings")return{folders:[],folder_to_record_in:"",problems:[],default:o,recordings:[{id:o,run:"",worker:"",rank:null,cycle:1,written_ms:0,version:"",has_trace:n,is_unreadable:!1}],has_diff:!!s.diff};let i=t.rows?null:s[`${e} ${t.module??""}`],a=s[e]?s[`${e} ${t.clock}`]??s[e]:i;if(!a)throw new Error("This report has such figures only for the heaviest single modules.");let{error:l}=a;if(l)throw new Error(l);return a}function gl(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var bn,se,un,er=Object.is,St=0,_n=[],oo=[],j=O,pn=j.__r,mn=j.diffed,dn=j.__c,fn=j.unmount;function Pt(e){var t=bn++;j.__h&&j.__h(se,t,St||e),St=0;var o=se.__H||(se.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function L(e){return St=1,bl(xn,e)}function bl(e,t,o){var n,s=Pt(2);return s.t=e,s.__c||(s.__=[o?o(t):xn(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);er(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=se,se.__f||(se.__f=!0,se.shouldComponentUpdate=(n=se.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(f){f.__N&&(p=!0,er(f.__[0],f.__N[0])||(u=!0))}),n){var d=n.call(this,i,a,l);return p?d||u:d}return!p||u}))),s.__}function B(e,t){var o=Pt(3);!j.__s&&or(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,se.__H.__h.push(o))}function le(e,t){var o=Pt(4);!j.__s&&or(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,se.__h.push(o))}function A(e){return St=5,N(function(){return{current:e}},[])}function N(e,t){var o=Pt(7);return or(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function ot(e,t){return St=8,N(function(){return e},t)}function rt(e){var t=se.context[e.__c],o=Pt(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(se)),t.props.value):e.__}function wn(e){for(var t,o=[],n=function(){try{Rt(t)}catch(s){e?j.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=oo.shift();)n();oo=o}function _l(){var e;do for(wn(1);e=_n.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Rt),t.__h.some(tr),t.__h=[]}catch(o){t.__h=[],j.__e(o,e.__v)}}while(oo.length)}j.__k=wn,j.__r=function(e){pn&&pn(e);var t=e.__c,o=t.__H;o&&(se==t?t.__h=[]:(o.__h.some(Rt),o.__h.some(tr)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),se=t,bn=0},j.diffed=function(e){mn&&mn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&gn(_n.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),se=null},j.__c=function(e,t){t.some(function(o){try{o.__h.some(Rt),o.__h=o.__h.filter(function(n){return!n.__||tr(n)})}catch(n){o.__h=[function(){throw n}]}}),dn&&dn(e,t)},j.unmount=function(e){fn&&fn(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,gn(oo.push(s))}else Rt(s)}catch(i){t=i}}),n.__H=void 0,t&&j.__e(t,n.__v))};var hn=typeof requestAnimationFrame=="function";function wl(e){var t=function(){clearTimeout(o),hn&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=hn&&requestAnimationFrame(t)}function gn(e){e!=1&&un==j.requestAnimationFrame||((un=j.requestAnimationFrame)||wl)(_l)}function Rt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function tr(e){e.__c=e.__()}function or(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!er(o,e[n])})}function xn(e,t){return typeof t=="function"?t(e):t}var xl=Symbol.for("pv"),yl=0;function r(e,t,o,n,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:xl,__v:--yl,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),O.vnode&&O.vnode(p),p}var vl={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",range:"M5 3H2.5v10H5M11 3h2.5v10H11M6 8h4",path:"M1.5 4.5H6v7h4v-7h4.5",list:"M2.5 4h11M2.5 8h7.5M2.5 12h4",close:"M4 4l8 8M12 4l-8 8"};function W({name:e}){return r("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:r("path",{d:vl[e]})})}function R({label:e,icon:t,shortcut:o,isPressed:n,disabled:s,onClick:i}){return r("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":n,disabled:s,onClick:i,children:[t&&r(W,{name:t}),e]})}var kl=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),Tl=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),Cl=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),Rl=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]);function Q(e){return e?ro(e,kl):{number:"0",unit:""}}function S(e){let{number:t,unit:o}=Q(e);return`${t} ${o}`.trim()}function st(e,t){return e===null?"unknown":S(e/t)}function rr(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=ro(Math.abs(e),Cl);return{number:e<0?`-${t}`:t,unit:o}}function Fe(e){let{number:t,unit:o}=rr(e);return`${t} ${o}`.trim()}function nt(e){return e<999.5?{number:e.toFixed(0),unit:""}:ro(e,Rl)}function nr(e){return`${nt(e).number} ${nt(e).unit}`}function Ve(e){return e===0?S(0):`${e>0?"+":"\u2212"}${S(Math.abs(e))}`}function Ce(e){return e>1?`per step, mean of ${me(e,"step")}`:""}function Re(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function D(e){return e.charAt(0).toUpperCase()+e.slice(1)}function yn(e){return e<1e3?{number:String(e),unit:""}:ro(e,Tl)}function Ie(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function q(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function me(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function Qe(e){let t=new Set(e),o=e.filter(n=>!t.has(n+1));return e.filter(n=>!t.has(n-1)).map((n,s)=>n===o[s]?n:`${n}-${o[s]}`).join(",")}function _(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function ro(e,t){let[o,n]=t.find(([,i])=>e/i<999.5)??t.at(-1),s=e/n;return s<9.995?{number:s.toFixed(2),unit:o}:{number:s.toFixed(s<99.95?1:0),unit:o}}function it(e,t){return t?`(unreadable) ${e}`:e}function no(e){let t=Qe(e).replaceAll("-","\u2013").replaceAll(",",", ");return`${e.length>1?"steps":"step"} ${t}`}function ir({fraction:e}){return r("progress",{"aria-label":"Reading the trace",value:e??0})}function sr({isNested:e,text:t}){return e?r("p",{class:"title",children:t}):r("h1",{class:"title",children:t})}function at({progress:e,isNested:t}){if(e===void 0)return r("div",{class:"notice loading",children:r(sr,{isNested:t,text:"Loading\u2026"})});let o=Sl(e);return r("div",{class:"notice loading",children:[r(ir,{fraction:e}),r(sr,{isNested:t,text:o})]})}function Sl(e){return e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026"}function $e({title:e,message:t,isNested:o,children:n}){return r("div",{class:"notice",role:"alert",children:[r(sr,{isNested:o,text:e}),r("p",{class:"cause",children:_(t)}),r("div",{children:n})]})}function lt({onClick:e}){return P?null:r(R,{label:"Try again",onClick:e})}var so=["tree","overview","ops","kernels","calls","memory","flame","timeline","diff","ranks"];function vn(e,t){let o=(...p)=>p.some(u=>u in t&&t[u]!==e[u]),n=e.recording!==""&&o("recording"),s=n||"steps"in t,i=s||o("selected","phase","rangeName"),a=e.isPhaseOfLink&&t.view==="tree",l={...e,...o("view","memoryTable")&&{filter:"",tableSort:"",openRow:""},...n&&{device:"",callKinds:[],scrollPx:null,closedTracks:[]},...s&&{range:null,curveRange:null,moment:null,pick:null},...(i||o("view","filter"))&&{offset:0},...(i||a||o("clock","asRecorded"))&&{zoomedFrame:0,pickedFrame:null},...o("phase")&&{isPhaseOfLink:!1},...a&&{phase:null,isPhaseOfLink:!1},...t};return t.isPhaseOfLink||a?l:{...l,sort:Pl(e,l)}}function Pl(e,{sort:t,phase:o}){return t!==e.sort||o===e.phase?t:t?.by===(e.phase??"total")?{...t,by:o??"total"}:t}function kn(e,t){let o=["recording","view","focus","rangeName","arrivals"];return e.recording!==""&&o.some(n=>e[n]!==t[n])}function Nt(e){return{recording:e,steps:"",rangeName:""}}function Nl(e){return`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler(${JSON.stringify(e)})):
    model(inputs).sum().backward()`}function Tn({listing:{folders:e,folder_to_record_in:t}}){return r("div",{class:"notice",children:[r("h1",{children:"No traces yet"}),r("p",{children:["There are none in ",r("code",{children:_(e.join(", "))}),". These three lines record one:"]}),r("pre",{children:Nl(t)}),r("p",{children:["The trace will then appear here. To see an example first, run ",r("code",{children:"modtime demo"}),"."]})]})}var El="0.4",Ll=202,Ue=class extends Error{},Cn=new EventTarget;function Rn(e,t){Cn.addEventListener("answer",e,{once:!0,signal:t})}function Sn(e){return Pn("recordings",new URLSearchParams,e,()=>{})}function io(e,t,o,n){let i=Object.entries(t).filter(([,a])=>a!==void 0&&a!=="").flatMap(([a,l])=>[l].flat().map(c=>[a,String(c)]));return Pn(e,new URLSearchParams([...i,["wait",El]]),o,n)}async function Pn(e,t,o,n){if(P)return await cn(e,Object.fromEntries(t));for(;;){let s=await fetch(`${e}?${t}`,{signal:o}).catch(()=>{throw new Ue("TensorBoard does not answer. Is it still running?")});if(!s.ok){let a=await s.json().catch(()=>({}));throw a.error?new Error(a.error):new Ue(`TensorBoard answered with status ${s.status}.`)}Cn.dispatchEvent(new Event("answer"));let i=await s.json();if(s.status!==Ll)return i;n(i.progress)}}function De(e,t){return e.some(o=>o.code===t)}var Je=to(!1);function ct(e,t){let[o,n]=L(0),s=()=>n(c=>c+1),i=N(()=>new AbortController,[...t,o]),[a,l]=L({isLoading:!0});return B(()=>{let{signal:c}=i,p=u=>{c.aborted||l(({data:d})=>({data:d,...u,of:i}))};return e(c,u=>p({isLoading:!0,progress:u})).then(u=>p({isLoading:!1,data:u}),u=>{p({isLoading:!1,error:u}),u instanceof Ue&&Rn(s,c)}),()=>i.abort()},[i]),{...a.of===i?a:{data:a.data,isLoading:!0},retry:s}}function Nn(e){let{recordingUs:t,notes:o,isAlwaysAsRecorded:n,isReport:s}=e;if(t===null)return"It was not measured for this recording, so it cannot be taken off.";if(n)return"This view always shows the recording itself.";if(De(o,"cost_of_one_side"))return"It is not known for every recording that is compared, so it is taken off none.";if(s&&De(o,"as_recorded"))return"This report was made with it left in."}var Ml="The profiler slows down the program that it records. Off: that cost is taken off, to estimate the times without the profiler. On: the times exactly as they were recorded.";function En({isOn:e,reason:t,onChoose:o}){return t?r("span",{class:"as-recorded hint",title:`These times include the profiler's own cost. ${t}`,children:[r(W,{name:"info"}),"As recorded"]}):P?null:r("label",{class:"as-recorded",title:Ml,children:[r("input",{type:"checkbox",role:"switch",checked:e,onChange:n=>o(n.currentTarget.checked)}),"As recorded"]})}var Al=["device","host","critical"];function Ln(e,t,o){let n={};e.device_us===null&&(n.device="device time not recorded"),e.critical_us===null?n.critical="critical time unknown: an earlier release wrote this summary, and its trace is not here":t.lacksCriticalTime&&(n.critical="this view has no critical time");let s=Al.filter(i=>!n[i]);return{current:s.find(i=>i===o)??s[0],offered:s,reasons:n}}function fe({label:e,options:t,isOn:o,isDisabled:n,onChoose:s}){return r("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,a,l])=>r("button",{type:"button",title:l,"aria-pressed":o(i),disabled:n?.(i),onClick:()=>s(i),children:a},a))})}function Mn({clocks:{current:e,offered:t,reasons:o},onChoose:n}){return r(fe,{label:"Clock",options:[["device","Device",o.device??"Time of the GPU's kernels, copies and sets (d)"],["host","Host","Time that passes on the CPU, waits included (d)"],["critical","Critical",o.critical??"Time that holds the step up (d)"]],isOn:s=>s===e,isDisabled:s=>!t.includes(s),onChoose:n})}var $=["forward","backward","recompute","communication"],ao=["host","device","critical"],Et=["operator","range","optimizer","dataloader","runtime","kernel","copy"];var ut=["host","compute","communication","copy","gap","unexplained"];var An=["data","forward","recompute","backward","optimizer","communication","other","before_recording"],On=["name","shape","module","site"];var Fn=["modules","live","operators"];var pt="launched before recording",Vn={odd_steps:"The Steps list shows such a step alone.",generation:"The Steps list has both.",graph_launch:"The tab looks for the capture in the log directory on each reload.",unlisted_device_time:"The kinds kernel and copy have all of it.",several_ledgers:"Choose another in the top bar.",several_recordings:"Choose another in the top bar.",one_rank:"The Ranks view would show that.",several_runs:"Choose another in the top bar.",base_odd_steps:"The Steps list shows such a step alone.",new_odd_steps:"The Steps list shows such a step alone.",base_generation:"The Steps list has both.",new_generation:"The Steps list has both.",base_several_recordings:"Choose another in the top bar.",new_several_recordings:"Choose another in the top bar."};var ar=to(null);function Se(){return rt(ar)}var Ol={links:!0,generation:!0};function M({recording:e,selected:t,choices:o},n,s,i=[]){let a={recording:e.id,steps:o.steps,range:n in Ol?void 0:o.rangeName,phase:o.phase??void 0,as_recorded:o.asRecorded||void 0,...Fl(t)},l=s===null?null:{...a,...s},c=[e,...i].map(({id:p,version:u})=>[p,u]);return ct(async(p,u)=>l?io(n,l,p,u):void 0,[JSON.stringify([l,c])])}function Fl(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}function H({target:e,children:t}){let{show:o}=Se(),n=e.view==="tree"?"Show in the tree":void 0;return r("button",{type:"button",class:"link",title:n,onClick:()=>o(e),children:t})}var Lt=[...$,"total","self","critical","calls","parameters","flops","rate","covered"],Pe=Object.fromEntries(Lt.map(e=>[e,null]));function Mt({phase:e}){return e?[e]:$}var V="outside:";function mt(e,t){return`${e}[${t}]`}function Ne(e){return e.kind==="range"||e.kind==="function"}function et(e){return e.kind==="part"||e.kind==="gathered"||Ne(e)}function At({figures:e}){return!!(e.total||e.critical)}function he(e){return e.figures.total!==null}function In(e,t,o){let n=new Set(o.map(i=>e.modules[i].path));for(let{path:i,parent:a}of e.modules)n.has(a)&&n.add(i);let s=[...e.modules.filter(({path:i})=>!n.has(i)).map(({path:i,parts:a})=>({key:i,owner:i,parts:a})),...e.outside.filter(i=>!i.is_merged).map(({name:i,parts:a})=>({key:V+i,owner:i,parts:a}))];return e.outside.some(i=>i.is_merged)&&s.push({key:V,owner:"Outside modules",parts:e.loose_parts}),s.flatMap(({key:i,owner:a,parts:l})=>l.flatMap((c,p)=>$.some(d=>c[d][`${t}_us`]||c[d].critical_us)&&c.modules.some(d=>n.has(d))?[{key:mt(i,p),label:c.label,owner:a}]:[]))}var lr=6;function lo({context:e,node:t}){let{tree:o,clock:n}=e,s=N(()=>In(o,n,t.members),[o,n,t]);return r(k,{children:[!he(t)&&r("p",{class:"hint",children:[D(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&r("div",{class:"fused",children:[r("p",{class:"hint",children:[he(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),r("ul",{"aria-label":"Fused kernels",children:s.slice(0,lr).map(({key:i,label:a,owner:l})=>r("li",{children:r(H,{target:{view:"tree",row:i},children:[_(a)," ",r("span",{class:"hint",children:["in ",_(l)]})]})},i))}),s.length>lr&&r("p",{class:"hint",children:["And ",s.length-lr," more."]})]})]})}function $n([e,t],o,n,s){let i=Math.max((t-e)*o,.05),a=e+(t-e-i)*n;return co([a,a+i],s)}function Un([e,t],o,n){let s=(t-e)*o;return co([e+s,t+s],n)}function Ee([e,t],o){let n=Math.max((t-e)*o,(.05-t+e)/2);return[e-n,t+n]}function co([e,t],[o,n]){let s=Math.min(t-e,n-o),i=Math.min(Math.max(e,o),n-s);return[i,i+s]}function uo([e,t],o){let n=(t-e)*110/o,s=Math.floor(Math.log10(n)),i=[1,2,5,10].map(c=>c*10**s).find(c=>c>=n);if(!i||!Number.isFinite(i))return[];let a=Math.max(3-Math.floor(Math.log10(i)+1e-9),0),l=Math.max(Math.ceil(e/i),0);return Array.from({length:Math.max(Math.floor(t/i)-l+1,0)},(c,p)=>{let u=(l+p)*i;return{us:u,label:`${(u/1e3).toFixed(a)} ms`}})}function Dn(e,t,o){let n=cr(t,o);if(!n)return e;let s=o.startsWith("-")?-1:1,i=(a,l)=>a===l?0:a===null?1:l===null?-1:typeof a=="number"?s*(Number(l)-a):s*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>i(n.value(a),n.value(l)))}function cr(e,t){return e.find(o=>o.id===t.replace(/^-/,""))}function Bn(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function ur(e){return`"${e}"`}function Ot(e,t,o=t){return/^".*"$/s.test(e.trim())?e.trim()===ur(t):e.toLowerCase().split(/\s+/).filter(Boolean).every(s=>o.toLowerCase().includes(s))}function Hn(e,t,o){return o?e.filter(n=>Ot(o,n.name,t(n))):e}function pr(e){let t=JSON.stringify(e),o=0;for(let n=0;n<t.length;n++)o=Math.imul(o,31)+t.charCodeAt(n)|0;return(o>>>0).toString(36)}function Kn(e,t){return{view:e.view,arrivals:t.arrivals+1,...Vl(e,t)}}function Vl(e,t){if("row"in e){let{row:n,clock:s=t.clock,recording:i}=e,a={search:"",focus:"",fold:!1,byClass:!1,flat:!1},{phase:l=n.startsWith(V)?null:void 0}=e;return{...a,...l!==void 0&&{phase:l},selected:n,clock:s,...i&&{recording:i}}}if("span"in e){let{span:n,call:s}=e;return{pick:s===void 0?{span:n}:{call:s},range:Ee(n,1),scrollPx:null}}if("phase"in e){let{phase:n}=e,s={groupBy:"name",kinds:[]};return n===t.phase?s:{...s,phase:n,isPhaseOfLink:!0}}let o=ur(e.name);return e.view==="calls"?{filter:o,callKinds:[e.kind]}:e.view==="ops"?{filter:o,groupBy:e.groupBy}:{filter:o,pick:"first match"}}var we=P?window:window.parent;function dt(){return P||/^#?(modtime)?(&|$)/.test(we.location.hash)}function Wn(e){B(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&dt()&&e(o)};return window.addEventListener("keydown",e),we!==window&&we.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),we.removeEventListener("keydown",t)}},[e])}var zn="tooltips-closed";function Gn(){if(![...document.querySelectorAll("[role=tooltip]")].some(t=>getComputedStyle(t).visibility==="visible"))return!1;document.body.classList.add(zn);for(let t of["pointermove","focusin"])addEventListener(t,()=>document.body.classList.remove(zn),{once:!0});return!0}var qn=".table, [role=treegrid], [role=application]";function z(e){Wn(t=>{if(Il(t))return;let o=t.key==="Escape"&&Gn()?()=>{}:e[t.key];o&&(t.preventDefault(),o(t))})}function Il(e){let t=e.target;if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey||t.closest("input:not([role=switch]), select, dialog")||document.querySelector(":popover-open, dialog[open]"))return!0;if(e.key==="Enter")return t.closest("button, a, summary, [role=tab]")!==null;if(e.key!=="ArrowUp"&&e.key!=="ArrowDown")return!1;let o=t.closest(`[tabindex="0"]:not([role=tab]), ${qn}`);return o!==null&&!o.matches(qn)}function ft(e,t){return e.kind==="range"&&e.label!==t.rangeName&&!P}function ht(e){return{rangeName:e.label,selected:"",search:""}}function $l(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}function xe(e){return e.includes(null)?null:$l(e)??0}var Ul=0xcbf29ce484222325n,Dl=0x100000001b3n;function Ft(e,t,o){if(!t.length)return[];let[n,s]=[mr(e.key,t),new Set(o.minorParts.get(e.key))],i=[],a=[];for(let[l,c]of t.entries()){let p={...Bl(e,c,o),key:n[l],isMinor:s.has(l)},u=c.parents.length;a[u]=p,At(p)&&(a[u-1]?.children??i).push(p)}return i}function mr(e,t){let o=[e];return t.map((n,s)=>{let i=n.parents.length,a=Xn(n)?Hl(`${o[i]} ${n.kind} ${n.label}`):s;return o[i+1]=mt(e,a)})}function dr(e,t){return po(e,`${t.clock}_us`,t)}function Bl(e,t,o){let n=Xn(t),s=`${o.clock}_total_us`,i={...Pe,total:po(t,s,o),self:n&&dr(t,o),critical:po(t,"critical_total_us",o)};for(let p of Mt(o))i[p]=po(t,s,o,[p]);let a=n?[e.path,...t.parents,t.label]:void 0,l=t.modules.length?`fused: ${t.modules.join(", ")}`:t.label,c=e.key!==V&&e.key.startsWith(V);return{kind:n??"part",label:t.label,path:a?.join(" > ")??l,trail:a,outsideRow:c?e.path:void 0,className:null,members:[],figures:i,work:null,reasons:{},children:[]}}function po(e,t,o,n=Mt(o)){let s=a=>o.phase==="forward"&&e.only_forward||e[a],i=xe(n.map(a=>s(a)[t]));return i===null?null:i/o.steps}function Xn({kind:e}){return e==="range"||e==="function"?e:null}function Hl(e){let t=Ul;for(let o of e)t=BigInt.asUintN(64,(t^BigInt(o.codePointAt(0)))*Dl);return t.toString(36)}function X(e,t){return e===null?null:e/t}var Kl={...fr(()=>0),counted_host_us:0};function Yn(e,t,o=$){return o.some(n=>e[n].flops===null)?null:Qn(n=>o.includes(n)?{...fr(s=>(e[n][s]??0)/t),counted_host_us:X(e[n].counted_host_us,t)}:Kl)}function Zn(e){return!e.length||e.includes(null)?null:Qn(t=>jn(e.map(o=>o[t])))}function mo(e,t=$){return e&&jn(t.map(o=>e[o]))}function fo(e){let t=e?.counted_device_us?"device":"host";if(!e?.flops)return null;let[o,n]=[e[`${t}_us`],e[`counted_${t}_us`]];if(!o||n===null)return null;let s=Math.min(n/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:s}}function jn(e){let t=n=>e.reduce((s,i)=>s+(i[n]??0),0),o=e.every(n=>n.counted_host_us!==null);return{...fr(t),counted_host_us:o?t("counted_host_us"):null}}function fr(e){return{flops:e("flops"),host_us:e("host_us"),device_us:e("device_us"),counted_device_us:e("counted_device_us")}}function Qn(e){return{forward:e("forward"),backward:e("backward"),recompute:e("recompute"),communication:e("communication")}}function Jn(e,t){let o=e.outside.filter(p=>At(Vt(p,t))&&p.name!==pt),n=o.map(p=>Vt(p,t).figures),s=p=>xe(n.map(u=>u[p])),i={total:s("total"),critical:s("critical"),flops:s("flops")},a=hr(V,"Outside modules",i,t),l=o.filter(p=>p.is_merged),c=[...o.filter(p=>!p.is_merged).map(p=>Wl(p,t)),...l.length?Ft(a,e.loose_parts,t):[],...l.map(p=>zl(p,t))];return{...a,children:c}}function es(e,t){let o=e.outside.find(({name:s})=>s===pt),n=o&&Vt(o,t);return n&&At(n)?n:void 0}function Vt(e,t){let o=t.phase?e.phases[t.phase]:e,n=i=>o?X(o[i],t.steps):0,s={total:n(`${t.clock}_us`),critical:n("critical_us"),flops:n("flops")};return hr(V+e.name,e.name,s,t)}function Wl(e,t){let o=Vt(e,t);return{...o,parts:Ft(o,e.parts,t)}}function zl(e,t){let{key:o,label:n,figures:s}=Vt(e,t),i=(c,p)=>{let u=xe(e.parts.map(d=>dr(d,{...t,clock:p})));return c===null||u===null?null:Math.max(Math.round(1e3*t.steps*(c-u)),0)/1e3/t.steps},a=i(s.total,t.clock),l={total:a,self:a,critical:i(s.critical,"critical")};return{...hr(o,n,l,t),whole:s}}function hr(e,t,o,{phase:n}){return{key:e,kind:"outside",label:t,path:t,className:null,members:[],figures:{...Pe,...o,...n&&{[n]:o.total}},work:null,reasons:{},children:[]}}function gt(e){let[t,o]=[ts(e),{...Pe}];for(let n of Lt){let s=n==="parameters"?e:t;o[n]=xe(s.map(i=>i.figures[n]))}return{...o,...gr(os(e))}}function gr(e){let t=mo(e),o=fo(t);return{flops:t?.flops??null,rate:o?.perSecond??null,covered:o?100*o.covered:null}}function br(e,t){let o=t.map(d=>d.members[0]),n=new Set(o),s=new Map(e.members.map((d,f)=>[d,e.inside[f]??null])),i=d=>{let f=s.get(d)??null;return f!==null&&(n.has(f)||i(f))},a=t.filter(d=>!i(d.members[0])),[l,{self:c,calls:p}]=[gt(a),gt(t)],u=a.length===1||e.parameters_add_up&&a.every(d=>s.get(d.members[0])===null);return{key:_r(e),kind:"class",label:e.name,path:e.name,className:null,count:t.length,isBlank:t.every(d=>d.isBlank),members:o,figures:{...l,self:c,calls:p,parameters:u?l.parameters:null},work:os(a),reasons:Gl(a),children:t}}function _r({name:e}){return`class:${e}`}function ts(e){return e.some(he)?e.filter(he):e}function os(e){return Zn(ts(e).map(t=>t.work))}function Gl(e){let t=e.find(n=>!n.reasons.forward)??e[0],o=$.filter(n=>e.every(s=>s.reasons[n]));return Object.fromEntries(o.map(n=>[n,t.reasons[n]]))}function ns({tree:e,marks:t},o,n){let s=t.clocks[o],i=new Map(Object.entries(s.minor_parts)),a={clock:o,phase:n,steps:e.steps.length,minorParts:i},l=[],c=new Map,p=e.modules.map((f,m)=>{let g=rs(f,{key:f.path,path:f.path},[m],a);return c.set(f.path,g),(c.get(f.parent)?.children??l).push(g),g});for(let f of t.named_after_class)p[f].isNamedAfterClass=!0;let u=({name:f,members:m,stands_out:g,fold:h})=>{let b=p[m[0]];return{...h?{...rs(t.sums[h.sum],h,m,a),kind:"fold",count:m.length,isNamedAfterClass:b.isNamedAfterClass}:b,label:f,standsOut:g,children:[]}},d;return{modules:l,byIndex:p,folded:()=>d??=ql(s.folded,u),classes:t.classes,outside:Jn(e,a),earlier:es(e,a)}}function ql(e,t){let[o,n]=[[],[]];for(let s of e){let i=n[s.indent]=t(s);(n[s.indent-1]?.children??o).push(i)}return o}function rs(e,{key:t,path:o},n,s){let{clock:i,steps:a}=s,l=Mt(s),c=d=>X(xe(l.map(f=>e[f][d])),a),p=Yn(e,a,l),u={...Pe,total:c(`${i}_us`),self:c(`${i}_self_us`),critical:c("critical_us"),calls:X(e.calls,a),parameters:e.parameters,...gr(p)};for(let d of l)u[d]=X(e[d][`${i}_us`],a);return{key:t,kind:"module",label:e.name,path:o,className:e.class,isShared:e.shared,isBlank:e.is_blank,members:n,figures:u,work:p,reasons:e.reasons,children:[],parts:Ft({key:t,path:o},e.parts,s)}}function wr(e){return e.map(t=>({...t,children:[...t.parts??[],...wr(t.children)]}))}function ho(e){return{...e,label:e.path,isListed:!0,children:[]}}function Le(e,t){for(let o of e)t(o)!==!1&&Le(o.children,t)}function ye(e,t){for(let o of e){if(o.key===t)return[o];let n=ye(o.children,t);if(n.length)return[o,...n]}return[]}var ss="",is={rows:new Map,subtrees:new Map};function go(e,t,o){let n=new Map(e.rows);for(let s of t)n.set(s.key,o);return{...e,rows:n}}function as(e,t,o){let[n,s]=[new Map(e.rows),new Map(e.subtrees)];return Le([t],i=>{n.delete(i.key),s.delete(i.key)}),{rows:n,subtrees:s.set(t.key,o)}}function ls(e){return{rows:new Map,subtrees:new Map([[ss,e]])}}function It(e,t="total"){let o=s=>s.figures[t]??0;if(!e.length)return[];let n=e.reduce((s,i)=>o(i)>o(s)?i:s);return[n.key,...o(n)?It(n.children,t):[]]}function cs(e,t,o){let n=[],s=(i,a,l)=>i.forEach((c,p)=>{let u=t.subtrees.get(c.key)??l,d=t.rows.get(c.key)??u??o.has(c.key),f={node:c,level:(a?.level??0)+1,position:p+1,siblings:i.length,isOpen:d&&c.children.length>0,parent:a};n.push(f),f.isOpen&&s(c.children,f,u)});return s(e,void 0,t.subtrees.get(ss)),n}function xr(e){return e.map(t=>{if(t.isMinor||!t.children.length)return t;let o=xr(t.children),n=o.filter(a=>a.isMinor);if(n.length<2)return{...t,children:o};let s=o.filter(a=>!a.isMinor),i=s.map(et).lastIndexOf(!0)+1;return s.splice(i,0,Xl(t,n)),{...t,children:s}})}function Xl(e,t){let o=`${t.length} small functions`,n=[...e.trail??[e.path],o];return{key:et(e)?`${e.key.slice(0,-1)}small]`:mt(e.key,"small"),kind:"gathered",label:o,path:n.join(" > "),trail:n,className:null,members:[],figures:gt(t),work:null,reasons:{},children:t}}function us(e,t){let o=t.toLowerCase(),n=new Set,s=0,i=(l,c)=>l.flatMap(p=>{let u=i(p.children,!1),d=Yl(p,o);return d&&p.kind!=="class"&&(s+=1),u.length?(n.add(p.key),[d&&!c?p:{...p,children:u}]):d?[p]:[]});return{nodes:i(e,!0),ancestors:n,matches:s}}function Yl(e,t){let o=e.path.toLowerCase(),n=o.lastIndexOf(t);return n>=0&&n+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function yr(e,t){if(!t)return e;let o=({figures:n})=>{let s=n[t.by];return s===null?Number.MAX_VALUE:t.ascending?s:-s};return e.map(n=>({...n,children:yr(n.children,t)})).sort((n,s)=>o(n)-o(s))}function ps(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function bo(e,t){let{outside:o}=e,n=t.search.trim(),s=Zl(e,t),i=jl(e,s.at(-1),vr(t));t.flat?i=ds(i).map(ho):t.byClass&&(i=Ql(e,i));let a=bt(t)?It(i,"self").slice(0,1):It(i),l=!s.length&&!t.flat&&o.children.length>0;if(i=wr(l?[...i,o]:i),n){let{nodes:p,ancestors:u,matches:d}=us(i,n),f=t.byClass?Jl(e,p):p;return{roots:ms(f,t),openByDefault:u,slowest:a,trail:s,matches:d}}let c=new Set([V,...o.children.filter(p=>!Ne(p)).map(p=>p.key),...It(o.children.filter(Ne)),...bt(t)?[]:a]);return i=ms(xr(i),t),{roots:i,openByDefault:c,slowest:a,trail:s,matches:null}}function bt({flat:e,byClass:t}){return e||t}function vr(e){return e.fold&&!e.search.trim()&&!bt(e)}function _o(e){let{sort:t,phase:o}=e;if(!t)return bt(e)?{by:"self",ascending:!1}:null;let n=["total",...$].includes(t.by);return o&&n?{...t,by:o}:t}function ms(e,t){let o=yr(e,_o(t)),n=s=>s.kind==="outside";return[...o.filter(s=>!n(s)),...o.filter(n)]}function Zl(e,{focus:t,fold:o}){if(!t)return[];let n=ye(e.modules,t);return n.length||!o?n:ye(e.folded(),t)}function jl(e,t,o){if(!t)return o?e.folded():e.modules;let n=t.members.map(a=>e.byIndex[a]);if(t.kind==="fold")return o?[t]:n.map(a=>({...ho(a),children:a.children}));if(!o)return n;let[s,i]=[fs(n),[]];return Le(e.folded(),a=>a.members.every(l=>s.has(l))?(i.push(a),!1):!0),i.length?i:n}function Ql(e,t){let o=fs(t);return e.classes.flatMap(n=>{let i=n.members.filter(a=>o.has(a)).map(a=>ho(e.byIndex[a]));return i.length?[br(n,i)]:[]})}function Jl({classes:e},t){let o=new Map(e.map(n=>[_r(n),n]));return t.map(n=>n.kind==="class"?br(o.get(n.key),n.children):n)}function ds(e){let t=[];return Le(e,o=>{t.push(o)}),t}function fs(e){return new Set(ds(e).flatMap(t=>t.members))}var _t=V+pt;function $t(e,t){let o=e.outside.find(({name:n})=>n===pt);return((e.total[`${t}_us`]??0)-(o?.[`${t}_us`]??0))/e.steps.length}function hs({tree:e,marks:t},{modules:o,outside:n},s,i){let a=$t(e,s),l=e.total.critical_us===null?null:$t(e,"critical"),c=X(e.total.flops,e.steps.length),p={...Pe,total:a,critical:l,flops:c};if(i){let u=[...o.filter(d=>!d.isBlank),n];for(let d of["total","critical","flops"])p[d]!==null&&(p[d]=xe(u.map(f=>f.figures[d])));p[i]=p.total}return{figures:p,wholeUs:a,criticalUs:l,isStep:t.clocks[s].is_step}}function gs(e,t,o,n){if(!n)return;let{modules:s,outside:i}=e,a=d=>ye([...s,i],d).at(-1)??ye(t,d).at(-1)??ye(bo(e,{...o,search:""}).roots,d).at(-1),l=a(n);if(l&&!et(l))return l;let c=n.replace(/\[\w+\]$/,""),p=c===n?void 0:a(c);if(p||!c.startsWith(V))return p;let u=c.slice(V.length);return{...i,key:c,label:u,path:u,children:[]}}function bs(e,t,o,n){let{phase:s,fold:i,byClass:a,flat:l,search:c,sort:p}=o,u=N(()=>ns(e,t,s),[e,t,s]),d=N(()=>bo(u,o),[u,i,o.focus,a,l,c,p]),{roots:f,trail:m}=d,g=ec(o),h=o[g],b=N(()=>cs(f,h,d.openByDefault),[d,h]),v=b.findIndex(T=>T.node.key===o.selected),x=b[v],y=(T,E)=>n({[g]:T,...E&&{selected:E.key}});B(()=>{let T=x?[]:ye(f,o.selected).slice(0,-1);T.length&&y(go(h,T,!0))},[d,o.selected,o.arrivals]);let w=T=>T.key!==o.focus&&(T.kind==="module"||T.kind==="fold"),C=T=>n({focus:T?.key??"",search:"",expansion:T?go(o.expansion,[T],!0):o.expansion});return{...d,sort:_o(o),rows:b,selected:x,selectedIndex:v,forest:u,footer:N(()=>hs(e,u,t,s),[u]),subject:N(()=>gs(u,f,o,o.selected),[d,o.selected]),select:T=>T&&n({selected:T.node.key}),setOpen:({node:T},E)=>y(go(h,[T],E),T),setSubtreeOpen:({node:T},E)=>y(as(h,T,E),T),setAllOpen:T=>y(ls(T),T?void 0:ye(f,o.selected)[0]),sortBy:T=>n({sort:ps(_o(o),T)}),search:T=>n({search:T,searchExpansion:is}),toggleClasses:()=>n({byClass:!o.byClass,flat:!1}),toggleFlat:()=>n({flat:!o.flat,byClass:!1,sort:null}),canSelectRange:T=>ft(T,o),selectRange:T=>n(ht(T)),canFocus:w,focus:C,focusOnParent:()=>C(m.at(-2))}}function ec({search:e,byClass:t,flat:o}){return e.trim()?"searchExpansion":t||o?"classExpansion":"expansion"}var Me=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],ge=[[["/"],"Filter by name"]],wo=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]];function F({request:e,fallbackAction:t,children:o}){let n=rt(Je)||e.isLoading;return e.error?r($e,{isNested:!0,title:"This cannot be shown",message:e.error.message,children:[r(lt,{onClick:e.retry}),t]}):e.data?r("div",{class:"answer","aria-busy":e.isLoading,children:r(Je.Provider,{value:n,children:o(e.data)})}):r(at,{isNested:!0,progress:e.progress})}function te(e){let{text:t,label:o="Filter by name",placeholder:n=o,onInput:s,onLeave:i,children:a}=e,l=A(null);return z({"/":()=>{l.current?.focus(),l.current?.select()}}),r("div",{class:"search",children:[r(W,{name:"search"}),r("input",{ref:l,type:"search","aria-label":o,placeholder:n,spellcheck:!1,value:t,onInput:p=>s(p.currentTarget.value),onKeyDown:p=>{p.isComposing||!["Escape","Enter","ArrowDown"].includes(p.key)||(p.preventDefault(),p.key==="Escape"&&s(""),l.current.blur(),i?.())}}),a,!t.trim()&&r("kbd",{"aria-hidden":"true",children:"/"})]})}function wt(e,t,o){return t.includes(o)?t.filter(n=>n!==o):e.filter(n=>n===o||t.includes(n))}function ve(e){return e==="kernel"||e==="copy"}var tc={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function oc(e){return e==="runtime"||ve(e)}function xo({chosen:e,hasDevice:t,onChoose:o}){let n=Et.filter(i=>t||!oc(i)||e.includes(i)),s=i=>{let a=wt(Et,e,i);a.length&&o(a)};return r(fe,{label:"What to list",options:n.map(i=>[i,tc[i]]),isOn:i=>e.includes(i),onChoose:s})}function U({notes:e,isAboutDevice:t}){let o=e.filter(n=>!n.is_routine||t&&n.code!=="as_recorded");return o.length?r("ul",{class:"notes","aria-label":"Notes",children:o.map(n=>r("li",{children:[r(W,{name:"info"}),_(n.message)," ",Vn[n.code]]},n.code))}):null}function yo({value:e,onCommit:t,...o}){let[n,s]=L();return r("input",{type:"number",...o,value:n??String(e??""),onInput:i=>s(i.currentTarget.value),onChange:i=>{s(void 0),t(i.currentTarget.valueAsNumber)},onBlur:()=>s(void 0)})}function ce({name:e,clock:t}){let o=rc(Se().tree,e),n=o.startsWith(V)?o.slice(V.length):o;return r(H,{target:{view:"tree",row:o,clock:t},children:_(n)})}function rc(e,t){return e.outside.some(n=>n.name===t)&&e.modules.every(n=>n.path!==t)?V+t:t}function be(e,t,o){let n=[t.map(({id:s})=>s),...e.map(s=>t.map(({value:i})=>i(s)))];return o&&n.push(["total",...t.slice(1).map(({id:s})=>o[s]??null)]),n.map(s=>s.map(nc).join(",")+`
`).join("")}function nc(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=_(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function _e({name:e,csv:t,label:o="Export CSV",request:n}){let s=rt(Je)||!!(n?.isLoading||n?.error),{recording:i}=Se(),a=()=>{s||ic(sc(i,e),t())};return z({x:a}),r(R,{label:o,disabled:s,icon:"download",shortcut:"x",onClick:a})}function sc({id:e,run:t,worker:o},n){return`${["modtime",...(`${t} ${o}`.trim()||e.replace(/(\.(pt|trace|modtime|json|gz))+$/,"")).match(/[\p{L}\p{N}_]+/gu)??[],n].join("-")}.csv`}function ic(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=e,o.click(),URL.revokeObjectURL(o.href)}var _s=200;function ws(e){let t=document.activeElement,n=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];n[Math.max(n.indexOf(t)+e,0)]?.focus()}function J(e){let{label:t,rows:o,columns:n,sort:s,onSort:i,depth:a,details:l}=e,{choices:c,update:p}=Se(),u=N(()=>c.openRow?o.findIndex(w=>pr(w)===c.openRow):-1,[o,c.openRow]),d=o[u],f=w=>p({openRow:w===d?"":pr(w)}),[m,g]=L(_s),h=Math.max(m,u+1),b=A(null);if(le(()=>{for(let w of[b.current,b.current?.previousElementSibling])w?.scrollIntoView({block:"nearest"})},[c.openRow,d===void 0]),z({ArrowDown:()=>ws(1),ArrowUp:()=>ws(-1)}),!o.length){let w=c.phase?`, among them the phase \u201C${c.phase}\u201D`:"";return r("p",{class:"empty",children:["No rows for this selection and these choices",w,"."]})}let[v,...x]=n,y=({id:w,title:C,definition:T,isText:E})=>{let K=s===`-${w}`,[de,G]=E?["ascending","descending"]:["descending","ascending"],pe=K?G:de,ie=s===w||K;return r("th",{class:E?"text":"",title:T,"aria-sort":ie?pe:void 0,children:i?r("button",{type:"button",onClick:()=>i(w),children:[C,ie&&r(W,{name:"arrow"})]}):C},w)};return r("div",{class:"table",children:[r("table",{"aria-label":t,children:[r("thead",{children:r("tr",{children:n.map(y)})}),r("tbody",{children:o.slice(0,h).map((w,C)=>r(k,{children:[r("tr",{class:"entry",onClick:()=>f(w),children:[r("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(w)??0,20)},children:r("button",{type:"button","aria-expanded":w===d,title:_(w.name),children:[!a&&r(W,{name:"chevron"}),r("span",{children:v.show(w)})]})}),x.map(({id:T,show:E,isText:K})=>r("td",{class:K?"text":"",children:E(w)},T))]}),w===d&&r("tr",{ref:b,class:"opened",children:r("td",{colSpan:n.length,children:r("div",{children:[r("code",{children:_(w.name)}),l(w)]})})})]},C))})]}),o.length>h&&r("button",{type:"button",class:"link more",onClick:()=>g(h+_s),children:["Show more (",me(o.length-h,"row")," left)"]})]})}function Z({amount:e}){return r("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",r("span",{class:"unit",children:e.unit})]})}function ee(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>_(t.short_name),isText:!0}}function kr(e){return([t,o,n],s)=>({id:t,title:o,definition:n,value:s,show:i=>s(i)!==null&&e(s(i))})}var Y=kr(e=>r(Z,{amount:Q(e)})),ke=kr(e=>r("span",{class:"size",children:r(Z,{amount:rr(e)})})),Be=kr(Ie);function vo(e){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e,show:t=>e(t)&&r("span",{class:`swatch ${e(t)}`,children:e(t)}),isText:!0}}function He([e,t,o],n,s){let i=l=>{let c=n(l);return c===null?null:s===0?0:100*c/s};return{id:e,title:t,definition:o,value:i,show:l=>i(l)!==null&&r("span",{class:"meter",style:{"--share":Math.min(i(l),100)/100},children:q(n(l),s)})}}function ze(e){return Be(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function oe([e,t,o],n){return{id:e,title:t,definition:o,value:n,show:i=>r("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:_(n(i)??""),children:r("bdi",{children:_(n(i)??"")})}),isText:!0}}function xs({calls:e},t){let o=a=>l=>ve(l.kind)?null:l[a],n=(a,l,c)=>({id:a,title:l,definition:c,value:p=>p[a],show:p=>_(String(p[a]))}),s=[Y(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),Y(["device_self_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],i=oe(["shapes","Input shapes","Of the inputs that are tensors."],a=>Re(a.shapes));return[ee("Name"),oe(["module","Module","The module or outside row that owns it."],a=>a.module),vo(a=>a.phase),n("step","Step","The profiler's step."),n("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},Y(["host_us","Host","Host time with the calls inside it."],o("host_us")),Y(["host_self_us","Self host","Host time without them."],o("host_self_us")),...t?s:[],...e.some(a=>a.shapes)?[i]:[]]}var ko=200,ac=["operator","range","optimizer","dataloader"];function ys({context:e}){let{choices:t,update:o,tree:n}=e,s=t.callKinds.length?t.callKinds:ac,i=n.total.device_us!==null,a={kinds:s.join(),search:t.filter,offset:t.offset,limit:ko},l=M(e,"calls",a),{data:c}=l,p=c?xs(c,i):[],u=Math.max(Math.ceil((c?.count??0)/ko),1),d=Math.floor(t.offset/ko)+1,f=m=>o({offset:(Math.min(Math.max(Math.round(m)||1,1),u)-1)*ko});return z({",":()=>f(d-1),".":()=>f(d+1)}),r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{placeholder:"Name or module",text:t.filter,onInput:m=>o({filter:m})}),r(xo,{chosen:s,hasDevice:i,onChoose:m=>o({callKinds:m,offset:0})}),r("span",{class:"spacer"}),r(R,{label:"Previous",shortcut:",",disabled:d<=1,onClick:()=>f(d-1)}),r("label",{class:"pager",children:["Page",r(yo,{min:1,max:u,value:d,onCommit:f}),"of ",u.toLocaleString("en")]}),r(R,{label:"Next",shortcut:".",disabled:d>=u,onClick:()=>f(d+1)}),r(_e,{label:"Export this page",name:`calls-${d}`,request:l,csv:()=>be(c?.calls??[],p)})]}),r(F,{request:l,children:({calls:m,count:g,offset:h,notes:b})=>r(k,{children:[r(U,{notes:b,isAboutDevice:s.some(ve)}),r(J,{label:"Calls",rows:m,columns:p,depth:v=>v.depth,details:v=>r(k,{children:[v.shapes&&r("code",{children:Re(v.shapes)}),r(ce,{name:v.module}),r(H,{target:{view:"timeline",span:[v.start_us,v.end_us],call:v.call},children:"Show in the timeline"})]})},h),g>0&&r("footer",{class:"totals",children:r("span",{children:["Calls ",Math.min(h+1,g).toLocaleString("en")," to"," ",(h+m.length).toLocaleString("en")," of ",g.toLocaleString("en"),", in the order they began",s.some(ve)&&", or were launched"]})})]})})]})}var vs={title:"Calls",Component:ys,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Me,...ge,[[",","."],"Previous or next page"]]};function ks({others:e,base:t,onChoose:o}){return r("div",{class:"toolbar spaced picker",children:[r("label",{for:"base",children:"Compare with"}),r("select",{id:"base",class:"wide",value:t?.id??"",onChange:n=>o(n.currentTarget.value),children:[!t&&r("option",{value:"",disabled:!0,children:"Choose a base\u2026"}),e.map(n=>r("option",{value:n.id,children:it(_(`${n.run} \xB7 ${n.worker} \xB7 cycle ${n.cycle}`),n.is_unreadable)},n.id))]})]})}function Ts(e,t){let o=[i=>!i.is_unreadable,i=>i.run!==t.run,i=>i.rank===t.rank,i=>i.written_ms<t.written_ms],n=e;for(let i of o)n.some(i)&&(n=n.filter(i));let s=i=>Math.abs(i.written_ms-t.written_ms);return n.toSorted((i,a)=>s(i)-s(a))[0]}function Cs(e,t){let o=new Map;return e.map(n=>{let s=t?(o.get(n.parent)??-1)+1:0;return o.set(n.path,s),{...n,depth:s,name:n.path,short_name:s?n.name:n.path}})}function ue({choices:e,update:t},o,n,s,i){let a=cr(n,e.tableSort)?e.tableSort:s;return{rows:N(()=>Dn(Hn(o??[],i,e.filter),n,a),[o,e.filter,a]),columns:n,sort:a,onSort:p=>t({tableSort:Bn(a,p,s)})}}function Rs(e){let t=new Set;for(let o of e.toReversed())(o.has_changed||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function Ut({change:e,withPercent:t}){let{change_us:o,base_us:n,new_us:s,status:i}=e,a=i==="same",l=o>0?"slower":"faster",c=t&&n&&s!==null?100*o/n:null;return r("span",{class:a?"hint":l,title:a?"May be noise":i,children:[a&&o!==0&&"~ ",Ve(o),c!==null&&` (${lc(c)})`]})}function To(e){return!e||e.low_us==null||e.high_us==null?"":`${Ve(e.low_us)} to ${Ve(e.high_us)}`}function lc(e){return`${e.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%`}function Co(e,t,o,n,s=!1){return{id:e,title:t,definition:o,value:i=>n(i)?.change_us??null,show:i=>n(i)?r(Ut,{change:n(i),withPercent:s}):r("span",{class:"hint",children:"not seen"})}}function Ss(e,t,o){let n=`${D(t)} time`;return[ee(e),{id:"status",title:t==="self"?"Status":"Self status",definition:"Of its self time, so a parent is not blamed for a child.",value:s=>s.status,show:s=>s.status!=="same"&&s.status,isText:!0},Y([`${t}_base_us`,"Base",`${n} before.`],s=>o(s)?.base_us??null),Y([`${t}_new_us`,"New",`${n} after.`],s=>o(s)?.new_us??null),Co(`${t}_change_us`,"Change","New less base.",o,!0),{id:`${t}_low_us`,title:"Interval",definition:"The 95% confidence interval of the change. It sorts by its lower end.",value:s=>o(s)?.low_us??null,show:s=>r("span",{class:"hint",children:To(o(s))})}]}function Ps({status:e,base_us:t,new_us:o,change_us:n,low_us:s}){return{status:e,total_base_us:t,total_new_us:o,total_change_us:n,total_low_us:s}}function cc(e){let t=e.remark==="replaced"?`replaced ${e.base_class}`:e.remark,o=e.base_path&&`was ${e.base_path}`,n=!e.is_in_total&&"not in the total";return[e.class,t,o,n].filter(Boolean).join(", ")}var Ns=[...Ss("Module","total",e=>e.total),Co("forward_change_us","Forward","The change in forward.",e=>e.forward),Co("backward_change_us","Backward","In backward and recomputation.",e=>e.backward),Co("self_change_us","Self","The change that is in none of its children.",e=>e.self),oe(["about","Class","Also whether it was replaced, is no longer called, or had another path."],cc)],Es=[...Ss("Name","self",e=>e.self),Be(["base_calls","Base calls","Per step."],e=>e.base_calls),Be(["new_calls","New calls","Per step."],e=>e.new_calls)];function Ls({diff:e,context:t}){let{choices:o,update:n}=t,s=["modules","operators","kernels"].filter(h=>e[h].length&&(h!=="modules"||e.has_modules)),[i,a]=L(),l=s.find(h=>h===i)??s[0]??"modules",[c,p]=L(!1),u=l==="modules"&&!o.filter&&!o.tableSort,d=N(()=>{if(l!=="modules")return e[l].filter(b=>!c||b.status!=="same");let h=[...e.modules,...e.outside];return Cs(c?Rs(h):h,u)},[e,l,c,u]),f=l==="modules"?Ns:Es,m=ue(t,d,f,"",h=>h.name),g=l==="modules"?Ps(e.total):void 0;return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:o.filter,onInput:h=>n({filter:h})}),r(fe,{label:"Table",options:s.map(h=>[h,D(h)]),isOn:h=>h===l,onChoose:h=>{a(h),n({tableSort:""})}}),r(R,{label:"Only changes",isPressed:c,onClick:()=>p(!c)}),r("span",{class:"hint spacer",children:[D(e.clock)," time per step. ~ may be noise."]}),r(_e,{name:"diff",csv:()=>be(m.rows,f,g)})]}),r(J,{label:"Changes",...m,depth:h=>"depth"in h?h.depth:0,details:h=>"path"in h&&h.key!==null&&r(H,{target:{view:"tree",row:h.key,phase:null,clock:e.clock},children:_(h.path)})})]})}function xt(e,{row:t,part:o,phase:n,clock:s}){let i=o.length?uc(e,t):[],a=i.findIndex(({parents:l,label:c})=>l.length===o.length-1&&[...l,c].every((p,u)=>p===o[u]));return{view:"tree",row:mr(t,i)[a]??t,phase:n,clock:s}}function Ms({row:e,part:t}){return t.at(-1)??(e.startsWith(V)?e.slice(V.length):e)}function uc(e,t){return t===V?e.loose_parts:(e.modules.find(({path:n})=>n===t)??e.outside.find(({name:n})=>V+n===t))?.parts??[]}var As=5;function Os({diff:e,context:t}){let o=e.causes.slice(As),n=o.reduce((s,i)=>s+i.self.change_us,e.rest_us);return r("section",{class:"headline","aria-label":"What changed",children:[P&&r("p",{class:"hint",children:["Compared with ",_(e.base.path)]}),r("div",{class:"measures",children:e.headline.map(({title:s,change:i,verdict:a})=>r("p",{children:[r("span",{class:"hint",children:s})," ",S(i.base_us)," \u2192"," ",r("b",{children:S(i.new_us)})," ",r(Ut,{change:i,withPercent:!0})," ",r("span",{class:"hint",children:[a,e.has_enough_steps&&` (interval ${To(i)})`]})]},s))}),t.clock==="critical"&&e.clock!=="critical"&&r("p",{class:"hint",children:["The base has no critical time, so ",e.clock," time is compared."]}),e.has_enough_steps&&e.has_modules&&!e.causes.length&&r("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),r("ol",{children:e.causes.slice(0,As).map((s,i)=>r(pc,{cause:s,tree:t.tree},i))}),e.causes.length>0&&r("p",{class:"hint",children:["Everything else: ",Ve(n)]}),o.length>0&&r("p",{class:"hint",children:["And ",o.length," more: sort the table by Self."]})]})}function pc({cause:e,tree:t}){let{module:o,status:n,phase:s,operators:i,place:a}=e,l=i.map(c=>`${c.short_name} ${Ve(c.change_us)}`);return r("li",{children:[r(Ut,{change:e.self,withPercent:!0}),r("span",{children:[a?r(H,{target:xt(t,a),children:_(o)}):_(o)," ",r("span",{class:"hint",title:_(i.map(c=>c.name).join(", ")),children:["\xB7 ",e.is_sure?D(n):"May be noise",s&&`, mostly in ${s}`,l.length>0&&`. Over all phases: ${_(l.join(", "))}`]})]})]})}var Fs="Record another run below the same log directory, and it can be chosen here.";function Vs({context:e}){let{choices:t,update:o,recording:n,listing:s,onDiffNotes:i}=e,a=s.recordings.filter(m=>m!==n),l=!P&&t.base!==""&&t.base!==n.id,c=l?a.find(m=>m.id===t.base):Ts(a,n),p={base:c?.id,clock:e.clock},u={...e,selected:void 0},d=M(u,"diff",c||P?p:null,c&&[c]),f=d.error?void 0:d.data?.notes;return le(()=>(i(f),()=>i(void 0)),[f]),!c&&!l&&!P?r("div",{class:"notice",children:[r("h2",{children:"Nothing to compare with"}),r("p",{children:Fs})]}):r(k,{children:[a.length>0&&r(ks,{others:a,base:c,onChoose:m=>o({base:m})}),l&&!c?r($e,{isNested:!0,title:"The base is not in the log directory",message:t.base,children:a.length>0?"Choose another one above.":Fs}):r(F,{request:d,children:m=>r(k,{children:[r(Os,{diff:m,context:e}),r(U,{notes:m.notes}),r(Ls,{diff:m,context:e})]})})]})}var Is={title:"Diff",Component:Vs,ignoresSelection:!0,ignoresPhase:!0,keys:[...Me,...ge]};var $s=3,mc=22,dc=6,Tr=40,fc=4;function Ge(e){let{boxes:t,boxHeight:o,fullHeight:n,revealTop:s}=e,i=A(null),a=A(null),l=A({x:0,y:0,distance:0}),[c,p]=L({width:0,height:0,scrollTop:0}),[u,d]=L(),f=()=>{let{clientWidth:y,clientHeight:w,scrollTop:C}=i.current;p({width:y,height:w,scrollTop:C}),e.onWidth(y)};le(()=>{let[y,w]=[new ResizeObserver(f),new MutationObserver(f)];return f(),y.observe(i.current),w.observe(document.documentElement,{attributeFilter:["class"]}),()=>{y.disconnect(),w.disconnect()}},[]),le(()=>gc(a.current,c,t,o,e.decorate),[c,t,e.decorate]);let m=A(void 0),g=()=>{m.current=i.current.scrollTop,e.onScroll?.(m.current)};le(()=>{e.scrollTop!==void 0&&e.scrollTop!==m.current&&(i.current.scrollTop=e.scrollTop)},[e.scrollTop]),B(()=>{let{scrollTop:y,clientHeight:w}=i.current;if(s===void 0)return;let C=fc*o;(s<y+C||s>y+w-C)&&(i.current.scrollTop=s-w/2),g()},[s]);let h=(y,w)=>{let C=t.filter(({top:E})=>E<=w+c.scrollTop&&w+c.scrollTop<E+o),T=E=>C.find(K=>K.left-E<=y&&y<K.right+E);return T(0)??T($s)},b=y=>{let w=y.buttons===1&&e.onDrag;if(d(w?void 0:{x:y.offsetX,y:y.offsetY}),!w)return;let[C,T]=[y.clientX-l.current.x,y.clientY-l.current.y],E=l.current.distance+Math.hypot(C,T);l.current={x:y.clientX,y:y.clientY,distance:E},i.current.scrollTop-=T,e.onDrag(C/c.width)},v=y=>{let w=y.ctrlKey||y.metaKey,C=Math.abs(y.deltaX)>Math.abs(y.deltaY);if(!e.onZoom||!e.onDrag||!(w||C))return;y.preventDefault();let T=Math.min(Math.max(y.deltaY,-Tr),Tr);w?e.onZoom(1.5**(T/Tr),y.offsetX/c.width):e.onDrag(-y.deltaX/c.width)},x=u&&h(u.x,u.y);return r("div",{class:"canvas","aria-busy":e.isBusy,children:[r("div",{ref:i,role:"application","aria-label":e.label,tabIndex:0,onScroll:()=>{f(),g()},children:r("div",{style:{height:`${n}px`,minHeight:"100%",overflow:"clip"},children:r("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:y=>{l.current={x:y.clientX,y:y.clientY,distance:0},d(void 0),y.currentTarget.setPointerCapture(y.pointerId)},onPointerLeave:()=>d(void 0),onClick:({offsetX:y,offsetY:w})=>l.current.distance<$s&&e.onPick(h(y,w)?.item,{left:y,top:w+c.scrollTop,scrollTop:c.scrollTop}),onDblClick:({offsetX:y,offsetY:w})=>{let C=h(y,w);C&&e.onOpen?.(C.item)},onPointerMove:b,onWheel:v})})}),x&&r("div",{role:"tooltip",class:"hover",style:hc(u,c),children:e.tooltip(x.item)})]})}function hc({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function gc(e,t,o,n,s){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let i=e.getContext("2d"),a=getComputedStyle(e),l={},c=p=>l[p]??=a.getPropertyValue(`--${p}`);i.scale(devicePixelRatio,devicePixelRatio),i.font=`11px ${a.fontFamily}`,i.textBaseline="middle";for(let p of o){let u=p.top-t.scrollTop,[d,f]=[Math.max(p.left,-2),Math.min(p.right,t.width+2)];if(u<-n||u>t.height||f<d)continue;let m=Math.max(f-d-(f-d>3?1:0),.8);i.globalAlpha=p.strength*(p.isFaded?.25:1),i.fillStyle=c(p.colour),i.fillRect(d,u,m,n-1),i.globalAlpha=1,m>mc&&p.label&&(i.fillStyle=c(p.isFaded?"muted":"text"),i.fillText(bc(i,p.label,m-8),Math.max(d,0)+4,u+n/2)),p.isPicked&&(i.strokeStyle=c("text"),i.lineWidth=1.5,i.strokeRect(d,u,m,n-1))}s?.({pen:i,colour:c,...t})}function bc(e,t,o){let n=_(t);if(e.measureText(n).width<=o||(n=n.replace(/^aten::/,""),e.measureText(n).width<=o))return n;for(n=n.slice(0,Math.ceil(o/dc));n&&e.measureText(`${n}\u2026`).width>o;)n=n.slice(0,-1);return n.length>1?`${n}\u2026`:""}function Us(e){let t=[];return e.map(o=>{t.length=o.depth;let n=t.at(-1),s=n?.filledTo??0,i=Math.min(s+o.time_us,n?.placed.right??1/0),a={frame:o,left:s,right:i,parent:n?.placed};return n&&(n.filledTo=i),t.push({placed:a,filledTo:s}),a})}function Ds(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(i=>i.parent===t).toSorted((i,a)=>a.frame.time_us-i.frame.time_us)[0];let n=e.filter(s=>s.frame.depth===t.frame.depth);return n[n.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var Ro=22,_c=.3,wc=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],xc={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},yc=.26;function Bs({context:e}){let t=M(e,"flame",{clock:e.clock});return r(F,{request:t,children:o=>r(vc,{flame:o,context:e})})}function vc({flame:e,context:t}){let{choices:o,update:n,clock:s}=t,i=N(()=>Us(e.frames),[e]),[a,l]=L(0),c=i[o.zoomedFrame]??i[0],p=i[o.pickedFrame??-1],u=h=>n({pickedFrame:h?i.indexOf(h):null}),d=h=>{n({zoomedFrame:h?i.indexOf(h):0}),h&&u(h)},f=N(()=>{let h=c?a/(c.right-c.left||1):0;return i.map(b=>({item:b,left:(b.left-c.left)*h,right:(b.right-c.left)*h,top:b.frame.depth*Ro,label:b.frame.label,colour:b.frame.phase??"outside",strength:xc[b.frame.kind]??yc,isFaded:!Ot(o.filter,b.frame.name),isPicked:b===p})).filter(b=>Math.min(b.right,a)-Math.max(b.left,0)>_c)},[i,c,p,a,o.filter]),m=({frame:h})=>[`${S(h.time_us/e.steps.length)} per step`,q(h.time_us,i[0].frame.time_us),h.kind!=="phase"&&h.phase].filter(Boolean).join(" \xB7 "),g=h=>u(p?Ds(i,p,h)??p:c);return z({...Object.fromEntries(wc.map(h=>[h,()=>g(h)])),Enter:()=>d(p),Backspace:()=>d(c?.parent),Escape:()=>d(void 0)}),c?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:o.filter,onInput:h=>n({filter:h})}),r(R,{label:"Zoom out",disabled:c===i[0],onClick:()=>d(void 0)}),r("span",{class:"hint",children:["Width is ",s," time. Modules are in full colour, operators pale",s!=="host"&&t.tree.total.device_us!==null&&", and kernels at the tips","."]})]}),r(U,{notes:e.notes}),r(Ge,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:f,boxHeight:Ro,fullHeight:f.reduce((h,b)=>Math.max(h,b.top+Ro),0),revealTop:p&&p.frame.depth*Ro,onWidth:l,tooltip:h=>r(k,{children:[r("b",{children:_(h.frame.kind==="module"?h.frame.name:h.frame.label)}),m(h)]}),onPick:u,onOpen:d}),r("div",{class:"picked",role:"status",children:p?r(k,{children:[["module","outside"].includes(p.frame.kind)?r(ce,{name:p.frame.name}):r("code",{tabIndex:0,children:_(p.frame.name)}),r("span",{children:m(p)}),r(R,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>d(p)})]}):r("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):r("p",{class:"empty",children:["No ",s," time for this selection."]})}var Hs={title:"Flame graph",Component:Bs,needsTimes:!0,keys:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...ge]};function So({name:e,kind:t,example:o}){let n=o?{view:"timeline",span:[o.start_us,o.end_us],call:o.call}:{view:"timeline",name:e};return r(k,{children:[r(H,{target:{view:"calls",name:e,kind:t},children:o?"List all calls of this name":"List its calls"}),r(H,{target:n,children:"Show in the timeline"})]})}var Dt={grid:e=>e.geometries.map(t=>Bt(t.grid)),block:e=>e.geometries.map(t=>Bt(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function Bt(e){return e?.join("\xD7")??"unknown"}function Ks({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",n=r("span",{class:"hint",children:"unknown"});return[ee("Kernel"),ze(e.length),Y(["device_us_per_step","Total","Time per step."],s=>s.device_us/e.length),He(["device_percent","Share","Of all kernels' time."],s=>s.device_us,t.device_us),Y(["mean_us","Mean","An average call."],s=>s.mean_us),Y(["min_us","Min","The shortest call."],s=>s.min_us),Y(["max_us","Max","The longest call."],s=>s.max_us),oe(["grid","Grid",o],s=>Po(Dt.grid(s))),oe(["block","Block",o],s=>Po(Dt.block(s))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:s=>s.occupancy_percent,show:({occupancy_percent:s})=>s===null?n:`${s.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:s=>s.tensor_cores===null?null:s.tensor_cores?1:0,show:s=>s.tensor_cores===null?n:s.tensor_cores?"yes":"no"},oe(["operators","Operator",o],s=>Po(Dt.operators(s))),oe(["modules","Module",o],s=>Po(Dt.modules(s)))]}function Ws({steps:e,total:t}){return{calls_per_step:X(t.calls,e.length),device_us_per_step:X(t.device_us,e.length)}}function Po(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function zs(e){let t=Dt[e.id];return t?{...e,value:o=>t(o).join("; ")}:e}var kc=12,Tc={code:"of_all_launchers",message:"A kernel's figures and links include the other modules and operators that launch it. For one module's part, select that module in the tree."};function Gs({context:e}){let{choices:t,update:o,tree:n}=e,s=n.total.device_us!==null,i=M(e,"kernels",s?{}:null),{data:a}=i,l=N(()=>a?Ks(a):[],[a]),c=ue(e,a?.kernels,l,"device_us_per_step",u=>[u,...u.operators,...u.modules].map(d=>d.name).join(" ")),p=c.rows.some(u=>!Ot(t.filter,u.name));return s?r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{placeholder:"Name or module",text:t.filter,onInput:u=>o({filter:u})}),r("span",{class:"spacer"}),r(_e,{name:"kernels",request:i,csv:()=>be(c.rows,l.map(zs),a&&Ws(a))})]}),r(F,{request:i,children:({total:u,steps:d,notes:f})=>r(k,{children:[r(U,{notes:p?[...f,Tc]:f}),r(J,{label:"Kernels",...c,details:m=>r(k,{children:[r("div",{class:"links",children:r(So,{name:m.name,kind:"kernel"})}),r(Cc,{row:m,steps:d.length})]})}),r("footer",{class:"totals",children:[r("span",{children:["Kernels ",r("b",{children:st(u.device_us,d.length)}),u.calls!==null&&` in ${Ie(u.calls/d.length)} calls`]}),r("span",{children:["Copies and sets ",r("b",{children:st(u.transfers_us,d.length)})]}),r("span",{children:Ce(d.length)})]})]})})]}):r("div",{class:"notice",children:[r("h2",{children:"No kernels in this recording"}),r(U,{notes:n.notes.filter(u=>u.code==="no_device_time"),isAboutDevice:!0})]})}function Cc({row:e,steps:t}){let o=(n,s,i)=>r("div",{role:"group","aria-label":n,tabIndex:s.length>kc?0:void 0,children:[r("b",{children:n}),s.map((a,l)=>r("p",{children:[i(a)," ",r("span",{class:"hint",children:[S(a.device_us/t)," (\xD7",Ie(a.calls/t),")"]})]},l))]});return r("div",{class:"launches",children:[o("Operators",e.operators,n=>_(n.name)),o("Modules",e.modules,n=>r(ce,{name:n.name})),o("Grid and block",e.geometries,n=>`${Bt(n.grid)}, ${Bt(n.block)}`)]})}var qs={title:"Kernels",Component:Gs,needsTimes:!0,isAlwaysAsRecorded:!0,keys:[...Me,...ge]};function No({context:e,children:t}){let{choices:o,update:n}=e,s=M(e,"memory",{device:o.device}),i=o.device&&r(R,{label:"Show the default device",onClick:()=>n({device:"",moment:null})});return r(F,{request:s,fallbackAction:i,children:t})}function yt({name:e,rows:t,columns:o,totals:n,controls:s,children:i}){return r("footer",{class:"totals",children:[r("span",{class:"spacer",children:i}),s,r(_e,{name:e,csv:()=>be(t,o,n)})]})}function Xs({context:e,device:t}){let o=M(e,"live",{device:t,at_us:e.choices.moment??void 0}),n=o.data?.allocated_bytes??0,s=[ee("Operator"),oe(["module","Module","Where it was allocated."],a=>a.module),vo(a=>a.phase),Be(["blocks","Blocks","Allocations that are live."],a=>a.blocks),ke(["bytes","Size","Their size together."],a=>a.bytes),He(["percent","Share","Of all that is allocated."],a=>a.bytes,n)],i=ue(e,o.data?.live,s,"bytes",a=>`${a.name} ${a.module}`);return r(F,{request:o,children:({time_us:a})=>r(k,{children:[r(J,{label:"Live memory",...i,details:l=>l.module&&r(ce,{name:l.module})}),r(yt,{name:"live-memory",totals:{bytes:n},...i,children:a!==null&&r(k,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",r("b",{children:Fe(n)})]})})]})})}function Eo(e,t){let[o,n]=L(e),s=A(-1/0);return B(()=>{let a=setTimeout(()=>{s.current=performance.now(),n(e)},s.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Lo(e,t,o){let n=A(e);n.current=e;let s=l=>{n.current=l,o(l)},i=(l,c=.5)=>t&&s($n(n.current,l,c,t)),a=l=>t&&s(Un(n.current,l,t));return z({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>i(.5),"=":()=>i(.5),"-":()=>i(2),0:()=>o(null)}),{show:s,zoom:i,pan:a}}function qe({request:e}){return e.error?r("span",{role:"alert",children:[r("span",{class:"warning",children:_(e.error.message)})," ",r("button",{type:"button",class:"link",onClick:e.retry,children:"Try again"})]}):null}function Ys(e,t,o){let n;return e.time_us.forEach((s,i)=>{let a=n===void 0||e.allocated[i]>e.allocated[n];Math.abs(s-t)<=o&&a&&(n=i)}),n===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[n]}function Zs(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,n)=>(n+1)*t)}function js(e,t,[o,n],s){let i=l=>Math.min(Math.max((l-o)/(n-o)*s,-9),s+9),a=e.map((l,c)=>c===0?`M${i(l)} ${t[c]}`:`H${i(l)}V${t[c]}`);return a.length?`${a.join("")}H${s}`:""}var Mo=18,Rc=Mo+8,Sc=20,Qs=4,Pc=120;function Js({context:e,device:t,momentUs:o}){let{choices:n,update:s}=e,[i,a]=L(0),l=Eo(n.curveRange,Pc),c={device:t,pixels:Math.ceil(i),from_us:l?.[0],to_us:l?.[1]},p=M(e,"curve",i?c:null),{data:u,isLoading:d,error:f}=p,m=n.curveRange??u?.steps_us??[0,1],{zoom:g,pan:h}=Lo(m,u?.whole_us,w=>s({curveRange:w})),b=(m[1]-m[0])/i,v=w=>u&&s({moment:Ys(u,w,Qs*b),memoryTable:"live"}),x=2*Qs*b;z({",":()=>v(o-x),".":()=>v(o+x)});let y=(u?.parts??[]).map(([w,C,T])=>({item:w,left:(C-m[0])/b,right:(T-m[0])/b,top:0,label:w,colour:w==="other"?"outside":w,strength:.6}));return r("div",{class:"memory-chart",children:[r(Ge,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:y,boxHeight:Mo,fullHeight:0,isBusy:l!==n.curveRange||d||!(u||f),onWidth:a,decorate:w=>u&&Nc(w,u,m,o),tooltip:w=>w,onPick:(w,{left:C})=>v(m[0]+C*b),onDrag:w=>h(-w),onZoom:g}),r("ul",{class:"legend",children:[r("li",{class:"swatch compute",children:"allocated"}),u?.reserved.some(Boolean)&&r("li",{class:"swatch before_recording",children:"reserved"}),u?.selected&&r("li",{class:"swatch communication",children:"from the selection"}),n.curveRange&&r("li",{children:r("button",{type:"button",class:"link",onClick:()=>s({curveRange:null}),children:"Show the whole curve"})}),r("li",{children:f?r(qe,{request:p}):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function Nc({pen:e,colour:t,width:o,height:n},s,i,a){let l=n-Sc,c=Zs([...s.allocated,...s.reserved].reduce((f,m)=>Math.max(f,m),1)),p=f=>l-f/c.at(-1)*(l-Rc),u=f=>(f-i[0])/(i[1]-i[0])*o,d=(f,m,g)=>{if(!f?.some(Boolean))return;let h=js(s.time_us,f.map(p),i,o);e.fillStyle=e.strokeStyle=t(m),e.globalAlpha=g,e.fill(new Path2D(`${h}V${l}H${Math.max(u(s.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(h))};e.fillStyle=t("line");for(let f of[0,...c])e.fillRect(0,Math.round(p(f)),o,1);d(s.reserved,"border",.25),d(s.allocated,"compute",.22),d(s.selected,"communication",.5),e.fillStyle=t("muted");for(let f of c)e.fillText(Fe(f),20,p(f)+8);for(let{us:f,label:m}of uo(i,o))e.fillRect(Math.round(u(f)),l,1,5),e.fillText(m,u(f)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(u(a))-.5,Mo,1.5,l-Mo)}var Cr="The same, without the calls inside it.";function ei({context:e,device:t}){let o=M(e,"allocations",{device:t}),{data:n}=o,s=n?.steps.length??1,i=Ec(s),a=ue(e,n?.operators,i,"allocated_bytes_per_step",l=>l.name);return r(F,{request:o,children:()=>r(k,{children:[r(J,{label:"Memory by operator",...a,details:()=>null}),r(yt,{name:"operator-memory",...a,children:Ce(s)})]})})}function Ec(e){let t=(o,n,s,i)=>o([`${n}_per_step`,s,i],a=>a[n]/e);return[ee("Name"),ze(e),t(ke,"increase_bytes","Increase","Allocated less freed, per step."),t(ke,"increase_self_bytes","Self increase",Cr),t(ke,"allocated_bytes","Allocated","Allocated per step, freed or not."),t(ke,"allocated_self_bytes","Self allocated",Cr),t(Be,"allocations","Allocations","How many, per step."),t(Be,"allocations_self","Self allocations",Cr)]}var Ht=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."],["peak_self_bytes","Self at peak","The part that none of its children allocated."]];function ti({context:{choices:e,update:t},deepest:o,disabled:n}){let{memoryDepth:s,unfoldsMemory:i}=e,a=Array.from({length:o},(l,c)=>c);return s!==null&&s>=o&&a.push(s),r(k,{children:[r(R,{label:"Fold repeats",icon:"fold",isPressed:!i,disabled:n,onClick:()=>t({unfoldsMemory:!i})}),r("select",{"aria-label":"Depth",disabled:n,value:s??"",onChange:({currentTarget:{value:l}})=>t({memoryDepth:l===""?null:Number(l)}),children:[r("option",{value:"",children:"All levels"}),a.map(l=>r("option",{value:l,children:["Depth ",l]},l))]})]})}function oi({label:e,path:t,...o}){return{...o,name:t,short_name:e}}function Rr(e){let{path:t}=e,o=e.allocated_bytes===null?[]:[t];return{name:t,short_name:t,members:o,repeats:1,stands_out:!1,indent:0,sizes:e}}var ri=6;function ni({context:e,memory:t}){let{choices:o}=e,n=N(()=>[...t.modules,...t.outside].map(Rr),[t]),s=Lc(t,n),i=ue(e,n,s,"",u=>u.name),a=!o.filter&&!i.sort,l=M(e,"nested_memory",{device:o.device,depth:o.memoryDepth??void 0,unfold:o.unfoldsMemory}),c=N(()=>[...(l.data?.rows??[]).map(oi),...t.outside.map(Rr)],[l.data,t]),p=Object.fromEntries(Ht.map(([u])=>[u,t.total[u]]));return r(F,{request:l,children:({deepest:u})=>r(k,{children:[r(J,{label:"Memory by module",...i,rows:a?c:i.rows,depth:d=>d.indent,details:d=>r(Ac,{row:d})}),r(yt,{name:"memory",totals:p,controls:r(ti,{context:e,deepest:u,disabled:!a}),...i,children:Ce(t.steps.length)})]})})}function Lc({peak:e},t){let o=Ht.filter(([s])=>t.some(i=>i.sizes[s]!==null)),n=["peak_percent","Of peak","Its share of the peak."];return[{...ee("Module"),id:"path",show:s=>r(Mc,{row:s})},...o.map(s=>ke(s,i=>i.sizes[s[0]])),...e?[He(n,s=>s.sizes.peak_bytes,e.allocated_bytes)]:[]]}function Mc({row:e}){return r(k,{children:[_(e.short_name),e.repeats>1&&r("span",{class:"hint",children:[" \xD7",e.repeats.toLocaleString("en")]}),e.stands_out&&r("b",{class:"warning",title:"It has far more memory than those like it.",children:" !"})]})}function Ac({row:{members:e,stands_out:t}}){let o=e.length-ri;return r(k,{children:[t&&r("p",{children:"It has far more memory than those like it. Its rows hold most of the excess."}),r("div",{class:"links",children:[e.slice(0,ri).map(n=>r(ce,{name:n},n)),o>0&&r("span",{class:"hint",children:["and ",o.toLocaleString("en")," more"]})]})]})}var Oc=[["modules","Modules"],["live","Live"],["operators","Operators"]],Fc=new Set(["no_memory","unusable_memory_events"]);function si({context:e}){return r(No,{context:e,children:t=>r(Vc,{memory:t,context:e})})}function Vc({memory:e,context:t}){let{choices:o,update:n,recording:s,selected:i}=t,{peak:a,device:l,devices:c,notes:p}=e,u=i!==void 0&&!he(i),d=a!==null&&s.has_trace&&!u,f=d?o.memoryTable:"modules",m=p.filter(g=>g.code!=="no_device_time");return l===null?r("div",{class:"notice",children:[r("h2",{children:"No memory in this recording"}),r(U,{notes:p.filter(g=>Fc.has(g.code))})]}):r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:o.filter,onInput:g=>n({filter:g})}),c.length>1&&r("select",{"aria-label":"Device",value:l,onChange:g=>n({device:g.currentTarget.value,moment:null}),children:c.map(g=>r("option",{value:g,children:_(g)},g))}),d&&r(fe,{label:"Table",options:Oc,isOn:g=>g===f,onChoose:g=>n({memoryTable:g})}),a&&r("span",{children:["Peak on ",_(l),": ",r("b",{children:Fe(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${Fe(a.reserved_bytes)} reserved`]}),d&&r(R,{label:"Live at the peak",icon:"focus",onClick:()=>n({moment:null,curveRange:null,memoryTable:"live"})}),a&&!d&&r("span",{class:"hint",children:u?`${D(i.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),r(U,{notes:m}),d&&r(Js,{context:t,device:l,momentUs:o.moment??a.time_us}),f==="modules"&&r(ni,{context:t,memory:e}),f==="live"&&r(Xs,{context:t,device:l}),f==="operators"&&r(ei,{context:t,device:l})]})}var ii={title:"Memory",Component:si,isAlwaysAsRecorded:!0,keys:[...Me,...ge,...wo,[[",","."],"An earlier or later moment"]]};var Ao=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function Oo(e){return e.module??e.site??Re(e.shapes)}function li(e){let{group_by:t,steps:o,total:n}=e,s=Ao.find(([a])=>a===t)[1],i=t==="shape"?"shapes":t;return[ee("Name"),...t==="name"?[]:[oe([i,s,s],Oo)],ze(o.length),...n.device_us===null?[]:ai(e,"device"),...ai(e,"host")]}function ci({steps:e,total:t}){return{host_self_us_per_step:X(t.host_us,e.length),device_self_us_per_step:X(t.device_us,e.length)}}var Ic={host:"Host time per step, without the calls inside it.",device:"Time per step of the device work that it launched itself."};function ai({steps:e,total:t},o){let n=u=>o==="device"||!ve(u.kind),s=u=>n(u)?u[`${o}_self_us`]:null,i=u=>n(u)?u[`${o}_us`]:null,a=u=>{let d=i(u);return d===null?null:d/u.calls},l=D(o),c=t[`${o}_us`],p=`as a share of the self ${o} time total.`;return[Y([`${o}_self_us_per_step`,`Self ${o}`,Ic[o]],u=>X(s(u),e.length)),He([`${o}_self_percent`,`Self ${o} %`,`Self time ${p}`],s,c),Y([`${o}_us_per_step`,`${l} total`,`${l} time per step, with the calls inside it. A call inside another of the same name counts twice.`],u=>X(i(u),e.length)),He([`${o}_percent`,`${l} %`,`Total time ${p}`],i,c),Y([`${o}_us_per_call`,`${l}/call`,`Total ${o} time of an average call.`],a)]}var $c=["operator"];function ui({context:e}){let{choices:t,update:o,clock:n,tree:s}=e,i=t.kinds.length?t.kinds:$c,a=M(e,"ops",{group_by:t.groupBy,kinds:i.join()}),{data:l}=a,c=N(()=>l?li(l):[],[l]),p=ue(e,l?.operators,c,`${n}_self_us_per_step`,u=>`${u.name} ${u.short_name} ${Oo(u)??""}`);return r(k,{children:[r("div",{class:"toolbar spaced",children:[r(te,{text:t.filter,onInput:u=>o({filter:u})}),!P&&r(k,{children:[r("span",{class:"hint",children:"Group by"}),r(fe,{label:"Group by",options:Ao,isOn:u=>u===t.groupBy,onChoose:u=>o({groupBy:u})}),r(xo,{chosen:i,hasDevice:s.total.device_us!==null,onChoose:u=>o({kinds:u})})]}),r("span",{class:"spacer"}),r(_e,{name:"operators",request:a,csv:()=>be(p.rows,c,l&&ci(l))})]}),r(F,{request:a,children:({group_by:u,total:d,steps:f,notes:m})=>r(k,{children:[r(U,{notes:m,isAboutDevice:i.some(ve)}),r(J,{label:"Operators",...p,details:g=>r(k,{children:[g.module?r(ce,{name:g.module}):r("code",{children:_(Oo(g)??"")}),r("div",{class:"links",style:P?{display:"none"}:{},children:[Ao.filter(([h])=>h!==t.groupBy&&h!=="name").map(([h,b])=>r(H,{target:{view:"ops",name:g.name,groupBy:h},children:["Split by ",b.toLowerCase()]},h)),g.kind!=="module"&&r(So,{name:g.name,kind:g.kind,example:u==="name"?void 0:g.example})]})]})}),r("footer",{class:"totals",children:[r("span",{children:["Self host time total ",r("b",{children:st(d.host_us,f.length)})]}),d.device_us!==null&&r("span",{children:["Self device time total ",r("b",{children:st(d.device_us,f.length)})]}),r("span",{children:Ce(f.length)})]})]})})]})}var pi={title:"Operators",Component:ui,needsTimes:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[...Me,...ge]};function vt({segments:e,wholeUs:t}){return r("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:n,us:s})=>r("span",{class:n,style:{width:`${100*s/t}%`}},o))})}function Ae({segments:e}){return r("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:n})=>r("li",{class:`swatch ${o}`,children:[t," ",r(Z,{amount:Q(n)})]},t))})}var Uc=8;function Fo({label:e,steps:t,outliers:o}){let{update:n}=Se(),s=t.length<=Uc,i=t.reduce((a,l)=>Math.max(a,l.us),0);return r("div",{class:s?"bars rows":"bars",role:"group","aria-label":e,children:t.map(({number:a,parts:l,us:c})=>r("button",{type:"button",disabled:P,class:o.includes(a)?"outlier":"","aria-label":s?void 0:`Step ${a}: ${S(c)}`,title:[`Step ${a}: ${S(c)}.${P?"":" Click to see only this step."}`,...l.map(p=>`${p.label}: ${S(p.us)}`)].join(`
`),onClick:()=>n({steps:String(a)}),children:[s&&r("span",{children:["Step ",a]}),r("span",{class:"stack",style:{"--share":c/(i||1)},children:l.map(p=>r("span",{class:p.colour,style:{flex:1e3*p.us/c}},p.label))}),s&&r(Z,{amount:Q(c)})]},a))})}var Vo=An.filter(e=>e!=="before_recording");function Sr(e,t,o){return e.per_step.map(n=>Pr(n.step,o.map(s=>Nr(s,n[`${t}_us`]?.[s]??0))))}function Pr(e,t){let o=t.filter(({us:n})=>n);return{number:e,parts:o,us:o.reduce((n,{us:s})=>n+s,0)}}function Nr(e,t){return{label:e.replace("_"," "),colour:e,us:t}}function kt({per_step:e},t,o){return e.reduce((n,s)=>n+(s[`${t}_us`]?.[o]??0),0)/e.length}function Io({overview:e,clock:t,selected:o}){let n=o?.key===_t,s=(n?e.spread:e.own_spread)[t];if(!s)return null;let i=n?["before_recording"]:Vo,a=Sr(e,t,i),l=n?[]:Sr(e,t,["before_recording"]).filter(u=>u.us),c=u=>kt(e,t,u),p=i.map(u=>Nr(u,c(u)));return r("div",{class:"step-bars",children:[r(Fo,{label:`${t} time of each step`,outliers:s.outliers,steps:a}),a.length>1&&r("p",{class:"hint",children:["Median ",r("b",{children:S(s.median_us)}),", from ",S(s.min_us)," to"," ",S(s.max_us),"."," ",s.outliers.length>0?r("span",{class:"warning",children:["Outliers: step ",s.outliers.join(", "),"."]}):a.length>2&&"No outliers."]}),r(Ae,{segments:p}),l.length>0&&r("p",{class:"hint",children:["Not in the step: ",r("b",{children:S(c("before_recording"))})," per step, launched before recording. It ran in ",no(l.map(u=>u.number)),"."]})]})}function mi({context:{tree:e},verdict:t,aside:o}){let n=N(()=>xt(e,t.place),[e,t]);return r("p",{class:"verdict",children:[r("span",{children:[t.before,r(H,{target:n,children:_(t.place_name)}),t.after]})," ",o&&r("small",{class:"hint",children:o})]})}function $o({context:e,verdict:t,notes:o}){if(!t)return r(U,{notes:o});let n=t.caveat?void 0:o.find(s=>s.code==="recording_cost");return r(k,{children:[r(mi,{context:e,verdict:t,aside:t.caveat??n?.message}),r(U,{notes:o.filter(s=>s!==n)})]})}function di(e,t){let{gain_us:o,cost_us:n,recurs:s}=e;return o===0?"this fix alone gains nothing":o!==null?`a fix gains up to ${Er(o,e,t)}`:n===null?null:`costs ${s?"up to ":""}${Er(n,e,t)}`}function fi(e,t,o){let n=Er(e.together_us,t,o);return`Overlaps with \u201C${_(e.title)}\u201D: both fixes together gain ${n}.`}function Er(e,{recurs:t},o){return t?`${S(e/o)} per step`:S(e)}function hi({finding:e,steps:t,context:o}){let{example_us:n,leave_out_steps:s,place:i}=e,a=di(e,t.length),l=t.filter(c=>!s.includes(c));return r("li",{class:"finding",children:[r("header",{children:[r("h3",{children:_(e.title)}),a&&r("strong",{children:a})]}),r("p",{children:_(e.evidence)}),r("p",{class:"hint",children:e.advice}),e.overlaps.map(c=>r("p",{class:"overlap hint",children:fi(c,e,t.length)},c.code)),r("footer",{children:[s.length>0&&!P&&r(R,{label:`Leave out step ${Qe(s)}`,onClick:()=>o.update({steps:Qe(l)})}),n&&!P&&r(R,{label:"Show in the timeline",onClick:()=>o.show({view:"timeline",span:n})}),i&&r(H,{target:xt(o.tree,i),children:_(Ms(i))})]})]})}function gi({request:e,context:t}){let{selected:o,choices:n,update:s}=t,i=!P&&!!(o||n.phase);return r("section",{"aria-label":"Findings",children:[r("h2",{children:"Findings"}),i&&r("p",{class:"hint",children:["These are only about the selection."," ",r("button",{type:"button",class:"link",onClick:()=>s({selected:"",phase:null}),children:"Show all findings"})]}),r(F,{request:e,children:({findings:a,steps:l,notes:c,verdict:p})=>r(k,{children:[!a.length&&r("p",{class:"hint",children:["None of the known problems was found",i&&" in it",".",p&&!i&&` The ${n.rangeName?"range":"step"} is bound by ${p.bound_by} (${p.percent.toFixed(0)}% of it).`]}),r("ul",{children:a.map(u=>r(hi,{finding:u,steps:l,context:t},u.code))}),r(U,{notes:c.filter(u=>u.code==="partial_findings")})]})})]})}var Lr={host:"host",compute:"kernels",communication:"communication",copy:"copies",gap:"gaps between kernels",unexplained:"unexplained"};function Kt(e){return ut.map(t=>({label:Lr[t],colour:t,us:e(`${t}_us`)}))}function bi({overview:e,isWholeStep:t}){let{per_step:o,critical:n}=e,s=o.map(a=>Pr(a.step,Kt(l=>a.critical?.[l]??0))),i=o.reduce((a,l)=>a+(l.earlier_wait_us??0),0)/o.length;return r("div",{class:"step-bars",children:[r(Fo,{label:"causes of each step",steps:s,outliers:e.own_spread.critical?.outliers??[]}),r(Ae,{segments:Kt(a=>(n?.[a]??0)/o.length)}),t&&i>0&&r("p",{class:"hint",children:["Left out: ",r("b",{children:S(i)})," per step of waiting for work launched before recording."]})]})}function _i({context:e}){let{selected:t,choices:o}=e,n=o.rangeName?"the range in each step":"each step",s=ao.filter(l=>l!=="critical"||l===e.clock),i=M(e,"overview"),a=M(e,"findings");return r(F,{request:i,children:l=>r("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[r($o,{context:e,verdict:l.verdict,notes:l.notes}),r("div",{class:"columns",children:[r("div",{children:[l.critical&&r("section",{"aria-label":"Critical time by cause",children:[r("h2",{children:[t||o.phase?"How the selection holds":"What holds"," each step up",o.rangeName&&", in the range"]}),r(bi,{overview:l,isWholeStep:!t&&!o.phase&&!o.rangeName})]}),s.filter(c=>l.spread[c]).map(c=>r("section",{children:[r("h2",{children:[D(c)," time of ",n]}),r(Io,{overview:l,clock:c,selected:t})]},c)),l.device&&r(Dc,{device:l.device,steps:l.steps.length,hasEarlierWork:l.per_step.some(c=>c.device_us?.before_recording)})]}),r("div",{children:[r(gi,{request:a,context:e}),r(Bc,{environment:l.environment})]})]})]})})}function Dc({device:e,steps:t,hasEarlierWork:o}){let n=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),s=i=>`${S(i/t)} (${q(i,e.elapsed_us)})`;return r("section",{"aria-label":"The whole device",children:[r("h2",{children:"The whole device, per step"}),r("p",{children:["Busy ",s(e.busy_us)," and idle ",s(e.idle_us)," of"," ",S(e.elapsed_us/t),"."]}),r(vt,{segments:n,wholeUs:e.elapsed_us/t}),r(Ae,{segments:n}),r("p",{class:"hint",children:["Exposed means that nothing computed at the same time.",o&&" Work launched before recording counts here."]})]})}function Bc({environment:e}){let{devices:t,options:o,rank:n,world_size:s}=e,i=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${_(a)||"unnamed"}`);return r("section",{children:[r("h2",{children:"Recording"}),r("dl",{class:"figures",children:[r("dt",{children:"Devices"}),r("dd",{children:i.join(", ")||"none listed"}),r("dt",{children:"Options"}),r("dd",{children:o.join(", ")||"none listed"}),n!==null&&r(k,{children:[r("dt",{children:"Rank"}),r("dd",{children:s===null?n:`${n} of ${s}`})]})]})]})}var wi={title:"Overview",Component:_i,needsTimes:!0,keys:[]};function xi(e,t){let o=e.flatMap(({self_us:i,median_us:a},l)=>{let c=new Map;return i.forEach((p,u)=>{let d=u-u%t,f=c.get(d);p!==null&&(!f||Math.abs(p-a)>Math.abs(f.heat))&&c.set(d,{row:l,firstRank:d,shownRank:u,us:p,heat:p-a})}),[...c.values()]}),n=.25*Math.max(...e.map(i=>i.median_us)),s=o.reduce((i,a)=>Math.max(i,Math.abs(a.heat)),n)||1;return o.map(i=>({...i,heat:i.heat/s}))}function yi(e){return e.reduce((t,o,n)=>(o??-1)>(e[t]??-1)?n:t,0)}var Mr=20,vi=20,Hc=5,Kc=130,ki=56,Wc=10;function Ti({ranks:e,context:t}){let[o,n]=L(0),[s,i]=L(!1),a=N(()=>e.heat_map.slice(0,s?void 0:Wc),[e,s]),[l,c]=[e.ranks.length,e.steps.length],p=Math.min(o/l,Kc),u=Math.ceil(Hc/(p||1)),d=N(()=>xi(a,u).map(g=>({item:g,left:g.firstRank*p,right:Math.min(g.firstRank+u,l)*p,top:vi+g.row*Mr,label:p>ki?S(g.us/c):"",colour:g.heat>0?"hot":"forward",strength:.06+.7*Math.abs(g.heat)})),[a,p]),f=(g,h)=>({view:"tree",row:g,recording:e.ranks[h].recording,clock:e.clock,phase:null}),m=({pen:g,colour:h})=>{let b=2**Math.max(Math.ceil(Math.log2(ki/(p||1))),0);g.fillStyle=h("muted");for(let v=0;v<l;v+=b){let{rank:x}=e.ranks[v];g.fillText(v===0?`Rank ${x}`:String(x),v*p+4,10)}};return r("section",{"aria-label":"Heat map",children:[r("h2",{children:["Self ",e.clock," time by rank"," ",r("span",{class:"hint",children:["red is above the row's median and blue below; click a cell to open it",u>1&&`; a cell shows the furthest of ${u} ranks`]})]}),r("div",{class:"heat-map",style:{"--row":`${Mr}px`,"--ruler":`${vi}px`},children:[r("ol",{children:a.map(({module:g,key:h,self_us:b})=>r("li",{title:_(g),children:r("bdi",{children:r(H,{target:f(h,yi(b)),children:_(g)})})},h))}),r(Ge,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:d,boxHeight:Mr,fullHeight:0,onWidth:n,decorate:m,tooltip:({row:g,shownRank:h,us:b})=>r(k,{children:[r("b",{children:["Rank ",e.ranks[h].rank,": ",S(b/c)," per step"]}),Ve((b-a[g].median_us)/c)," from the median"]}),onPick:g=>g&&t.show(f(a[g.row].key,g.shownRank))})]}),a.length<e.heat_map.length&&r("button",{type:"button",class:"link more",onClick:()=>i(!0),children:"Show more modules"})]})}var zc=[["step_us","Step","Until its device work has ended, without the wait for earlier work."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","Time in which it waited for a later rank or another stage."]],Gc=["bubble_us","Bubble","The part of waiting in which this stage of the pipeline was idle for another."],qc=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."]];function Ci({context:e}){let t=e.selected?.kind==="module"?e.selected:void 0,o=M({...e,selected:t},"ranks",{},e.listing.recordings);return r(F,{request:o,children:n=>r(Xc,{ranks:n,context:e})})}function Xc({ranks:e,context:t}){let{choices:o,show:n}=t,{straggler:s}=e,i=e.steps.length,a=N(()=>e.ranks.map(m=>({...m,name:`Rank ${m.rank}`,short_name:`Rank ${m.rank}`})),[e]),l=[ee("Rank"),oe(["worker","Worker","The start of its files' names."],m=>m.worker),...[...zc,...e.bubble_us===null?[]:[Gc]].map(m=>Y(m,g=>X(g[m[0]],i)))],c=ue(t,a,l,s?"-waiting_us":"name",()=>""),p=N(()=>e.collectives.map(m=>({...m,name:m.kind,short_name:m.kind})),[e]),u=[ee("Collective"),ke(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],m=>m.bytes),ze(i),...qc.map(m=>Y(m,g=>g[m[0]]))],d=({recording:m},g)=>n({view:"tree",row:o.selected,recording:m,...g}),f=e.ranks.find(m=>m.rank===s?.rank);return r("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[r("section",{class:"headline","aria-label":"Straggler",children:[r("h2",{children:_(e.verdict)}),f&&r("p",{class:"hint",children:["A rank that waits long is the victim. The straggler is the one that waits least."," ",r(R,{label:`Open rank ${f.rank}`,onClick:()=>d(f,s?.place)})]})]}),r(U,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&r(Ti,{ranks:e,context:t}),r("h2",{children:["Ranks ",r("span",{class:"hint",children:Ce(i)})]}),r(J,{label:"Ranks",...c,details:m=>r(R,{label:"Open its tree",onClick:()=>d(m)})}),p.length>0&&r(k,{children:[r("h2",{children:"Collectives"}),r(J,{label:"Collectives",rows:p,columns:u,details:()=>null})]})]})}var Ri={title:"Ranks",Component:Ci,ignoresPhase:!0,lacksCriticalTime:!0,isAlwaysAsRecorded:!0,keys:[]};function Si(e,t,[o,n],s){let i=s/(n-o);return e.lane.flatMap((a,l)=>{let c=[e.start_us[l],e.end_us[l]],p=t.lanes[a];if(!p?.isShown||c[1]<o||c[0]>n)return[];let[u,d,f]=[e.count[l],e.call[l],$[e.phase[l]]],[m,g]=e.names[e.name[l]]??["",`${me(u,"event")}, merged`];return{item:{label:m,name:g,phase:f,range:c,lane:a,call:d,count:u},left:(c[0]-o)*i,right:(c[1]-o)*i,top:p.top,label:m,colour:f??"outside",strength:p.isModules?.66:.4,isFaded:!e.is_selected[l]}})}function Pi(e,t){let o={headings:[],lanes:[],height:38};for(let[n,{label:s,module_lanes:i,call_lanes:a}]of e.entries()){let l=t.has(n);o.headings.push({label:s,top:o.height,isClosed:l}),o.height+=24;for(let c=0;c<i+a;c++){let p=!l||c===i;c&&c===i&&!l&&(o.height+=4),o.lanes.push({track:n,top:o.height,isModules:c<i,isShown:p}),l||(o.height+=17)}l&&(o.height+=17),o.height+=4}return o}function Wt({headings:e},t){return e.map((o,n)=>{let s=(e[n+1]?.top??1/0)-20;return{...o,top:Math.min(Math.max(o.top,t+38),s)}})}function Ni(e,t,o){if(t<o+38)return;let n=Wt(e,o).findIndex(s=>s.top<=t&&t<s.top+20);return n<0?void 0:n}var Yc=6,Zc=8,jc=56;function Ei({pen:e,colour:t,width:o,height:n,scrollTop:s},i,a,l,c){let p=b=>(b-l[0])/(l[1]-l[0])*o,u=(b,v,x,y,w)=>{e.fillStyle=t(b),e.fillRect(Math.round(v),x,y,w)},d=(b,v,x,y)=>{e.fillStyle=t(b),e.fillText(v,x,y)},f=i.windows.map(b=>({...b,left:p(b.start_us),right:p(b.end_us)})).filter(({left:b,right:v})=>v>0&&b<o&&v-b>Zc);for(let{left:b}of f)u("border",b,0,1,n);for(let{label:b,top:v,isClosed:x}of Wt(a,s))u("line",0,v-s,o,1),u("surface",0,v-s+1,o,20),d("text",_(b),24,v-s+12),e.fill(new Path2D(`M11 ${v-s+8}${x?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`));let m=b=>Math.min(Math.max(p(b),-1e5),1e5),g=({lane:b,start_us:v,end_us:x})=>{if(!a.lanes[b]?.isShown)return;let[y,w]=[m(v),m(x)],C=Math.max(w-y,Yc);e.strokeStyle=t("text"),e.lineWidth=2,e.strokeRect((y+w-C)/2,a.lanes[b].top-s,C,16)},h=(b,v)=>{let[x,y]=[a.lanes[b.lane],a.lanes[v.lane]];if(!x||!y)return;let[w,C]=[m(b.start_us),x.top+17-s],[T,E]=[m(v.start_us),y.top-s];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${w} ${C}C${w} ${C+40} ${T} ${E-40} ${T} ${E}`)),e.fill(new Path2D(`M${T} ${E}l-4 -7h8z`))};c&&g(c.itself),c?.launch&&h(c.launch,c.itself);for(let b of c?.launched??[])h(c.itself,b);u("background",0,0,o,38),u("line",0,38,o,1);for(let{us:b,label:v}of uo(l,o))u("border",p(b),3,1,13),d("muted",v,p(b)+5,10);for(let{number:b,left:v,right:x}of f){let[y,w]=[Math.max(v,0),Math.min(x,o)];u(i.steps.includes(b)?"selected":"surface",y+1,20,w-y-1,16),w-y>jc&&d("text",`Step ${b}`,y+6,28.5)}}var Do=4,Ar=18,Li=8,Mi=20,Qc=.74,Jc=.14,eu=.55;function Ai(e,t,[o,n],{width:s,height:i,scrollTop:a}){let l=p=>Math.min(Math.max((p-o)/(n-o)*s,-2),s+2),c=Wt(t,a);return e.track.flatMap((p,u)=>{let[d,f]=[e.start_us[u],e.end_us[u]];if(f<=o||d>=n)return[];let m=t.headings[p]?.top??0,g=p<0?0:t.headings[p+1]?.top??t.height,h=(c[p]?.top??0)+20-a;return{cause:ut[e.cause[u]],left:l(d),right:l(f),label:t.headings[p]?.label??"",top:m-a,bottom:g-a,lineTop:Math.min(Math.max(h,39),i-Do)}})}function tu(e,t){let o=n=>{let s=new Map;for(let{label:i,left:a,right:l}of e.filter(c=>c.label&&n(c)))s.set(i,(s.get(i)??0)+l-a);return[...s].sort((i,a)=>a[1]-i[1])[0]?.[0]};return{above:o(n=>n.bottom<=58),below:o(n=>n.top+20>=t)}}function Oi({pen:e,colour:t,width:o,height:n},s){let i=new Path2D(`M0 0H${o}V${n}H0z`);e.globalAlpha=Jc;for(let{cause:a,left:l,right:c,top:p,bottom:u}of s)i.rect(l,p,c-l,u-p),e.fillStyle=t(a),e.fillRect(l,p,c-l,u-p);e.globalAlpha=Qc,e.fillStyle=t("background"),e.fill(i,"evenodd"),e.globalAlpha=1}function Fi({pen:e,colour:t},o){o.forEach(({cause:n,left:s,right:i,lineTop:a},l)=>{let c=o[l-1];e.fillStyle=t(n),e.fillRect(s,a,Math.max(i-s,1),Do),!(!c||s-c.right>1)&&(e.globalAlpha=eu,e.fillRect(s,c.lineTop,1,a-c.lineTop),e.globalAlpha=1)})}function Vi({pen:e,colour:t,width:o,height:n},s){let i=(c,p)=>{let u=e.measureText(c).width+2*Li;e.fillStyle=t("text"),e.fillRect(o-u-Mi,p,u,Ar),e.fillStyle=t("background"),e.fillText(c,o-u-Mi+Li,p+Ar/2+1)},{above:a,below:l}=tu(s,n);a&&i(`\u2191 Scroll to the path on ${_(a)}`,39+Do),l&&i(`\u2193 Scroll to the path on ${_(l)}`,n-Do-Ar)}function Ii({isTreeCorrected:e}){return r("ul",{class:"legend path-legend","aria-label":"Causes",children:[r("li",{children:"The line follows what the step waits for:"}),ut.map(t=>r("li",{class:`swatch ${t}`,children:Lr[t]},t)),e&&r("li",{children:"This is the recorded path. The tree's, without the profiler's cost, can differ."})]})}function $i({request:e,onFollow:t}){let{data:o,error:n,isLoading:s}=e;return r("div",{class:"picked",role:"status","aria-busy":s,children:n?r(qe,{request:e}):o?r(ou,{links:o,onFollow:t}):r("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})}function ou({links:e,onFollow:t}){let{itself:o,launch:n,launched:s}=e,i=[S(o.end_us-o.start_us),e.phase,Re(e.shapes),n&&`${e.operator?`from ${e.operator},`:"launched"} ${S(Math.max(o.start_us-n.start_us,0))} earlier`,s.length>0&&`launches ${me(e.launched_count,"device event")}`,o.lane<0&&"nested too deep to be drawn"];return r(k,{children:[o.call>=0&&r("code",{tabIndex:0,children:_(e.name)}),r("span",{children:_(i.filter(Boolean).join(" \xB7 "))}),r(ce,{name:e.module}),n&&r(R,{label:"Go to its launch",shortcut:"l",onClick:()=>t(n)}),s[0]&&r(R,{label:"Go to its kernel",shortcut:"l",onClick:()=>t(s[0])})]})}function Ui({context:e,pickedCall:t,onFollow:o}){let{choices:n,update:s,selected:i}=e,a=n.filter.trim(),l=M(e,"matches",a?{search:a,call:t}:null),c=a&&!l.error?l.data:void 0,p=d=>{let f=!l.isLoading&&c?.[d];f&&o(f)},u=n.pick==="first match";return B(()=>{u&&p("next")},[u,l.isLoading]),z({n:()=>p("next"),N:()=>p("previous")}),r(k,{children:[r(te,{label:"Search the timeline",placeholder:"Search",text:n.filter,onInput:d=>s({filter:d,...d.trim()&&{pick:"first match"}})}),c&&r("div",{class:"matches","aria-busy":l.isLoading,children:[r("span",{role:"status",children:[c.number===null?me(c.count,"match","matches"):`${c.number.toLocaleString("en")} of ${c.count.toLocaleString("en")}`,!c.count&&(i||n.phase)&&" in the selection"]}),r(R,{label:"Previous",shortcut:"N",disabled:!c.count,onClick:()=>p("previous")}),r(R,{label:"Next",shortcut:"n",disabled:!c.count,onClick:()=>p("next")})]}),r(qe,{request:l})]})}var ru=120,Di=.5,Bi=.015,nu=4;function Ki({context:e}){let t=M(e,"timeline");return r(F,{request:t,children:o=>r(su,{layout:o,context:e})})}function su({layout:e,context:t}){let{choices:o,update:n,recording:s}=t,{closedTracks:i,scrollPx:a,showsPath:l}=o,c=N(()=>Pi(e.tracks,new Set(i)),[e,i]),p=Ee(e.whole_us,Bi),u=N(()=>co(o.range??Ee(e.steps_us,Bi),p),[o.range,e]),[d,f]=L(0),m=Eo(u,ru),[g,h]=Ee(m,Di),b=Math.ceil(d*(1+2*Di)),v={from_us:g,to_us:h,pixels:b,with_path:l,search:o.filter.trim()},x=M(t,"window",d?v:null),y=l?x.data?.path:null,w=iu(o.pick),C=M(t,"links",w),T=C.isLoading||C.error?void 0:C.data,E=T&&c.lanes[T.itself.lane];B(()=>{a===null&&E&&!E.isShown&&n({closedTracks:i.filter(I=>I!==E.track)})},[T,a]);let[K,de]=L(""),G=JSON.stringify(o.pick),pe=T&&T.itself.end_us>=u[0]&&T.itself.start_us<=u[1],ie=a===null||G!==K&&pe,ae=I=>{T&&de(G),n({scrollPx:I})},{show:tt,zoom:zo,pan:rl}=Lo(u,p,I=>n({range:I})),Gt=({call:I,lane:ne,start_us:Ke,end_us:Oe},Go)=>{let qr=[Ke,Oe],al=(Oe-Ke)*d>=nu*(u[1]-u[0])&&Ke>u[0]&&Oe<u[1];n({pick:Hi(I,qr,ne),scrollPx:null}),tt(Go??(al?u:Ee(qr,8)))},Hr=e.tracks.map((I,ne)=>ne),nl=(I,ne)=>{let Ke=Ni(c,ne.top,ne.scrollTop);if(Ke!==void 0)n({closedTracks:wt(Hr,i,Ke)});else if(I&&I.count>1)tt(Ee(I.range,.2));else{let Oe=I?Hi(I.call,I.range,I.lane):null;de(JSON.stringify(Oe)),n({pick:Oe,scrollPx:ne.scrollTop})}},Kr=c.headings.every(I=>I.isClosed),Wr=()=>n({closedTracks:Kr?[]:Hr}),sl=N(()=>x.data?Si(x.data,c,u,d):[],[x.data,c,u,d]),il=ot(I=>{let ne=y&&Ai(y,c,u,I);ne&&Oi(I,ne),Ei(I,e,c,u,T),ne&&(Fi(I,ne),Vi(I,ne))},[c,u,T,y]),zr=()=>n({showsPath:!l}),Gr=T?.launch??T?.launched[0];return z({c:Wr,h:zr,l:()=>Gr&&Gt(Gr),Escape:()=>n({pick:null})}),r(k,{children:[r("div",{class:"toolbar spaced timeline-tools",children:[r(Ui,{context:t,pickedCall:w?.call,onFollow:Gt}),r(R,{label:"Zoom in",shortcut:"+",onClick:()=>zo(.5)}),r(R,{label:"Zoom out",shortcut:"-",onClick:()=>zo(2)}),r(R,{label:"Fit the steps",shortcut:"0",onClick:()=>n({range:null})}),r(R,{label:"Fit the selection",icon:"focus",disabled:!e.longest,onClick:()=>Gt(e.longest,Ee(e.selection_us,.05))}),r(R,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:Kr,onClick:Wr}),r(R,{label:"Critical path",icon:"path",shortcut:"h",isPressed:l,onClick:zr}),r("span",{class:"hint spacer",children:[S(u[1]-u[0])," in sight"]}),r(qe,{request:x}),r("a",{class:"button",href:`trace?${new URLSearchParams({recording:s.id})}`,download:!0,"aria-label":"Trace for Perfetto",title:"The file as it was written. Open it at ui.perfetto.dev.",children:[r(W,{name:"download"}),"Perfetto"]})]}),r(U,{notes:e.notes}),l&&r(Ii,{isTreeCorrected:!De(t.tree.notes,"as_recorded")}),r(Ge,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:sl,boxHeight:17,fullHeight:c.height,revealTop:ie&&E?.isShown?E.top:void 0,scrollTop:a??void 0,onScroll:ae,isBusy:m!==u||x.isLoading||!(x.data||x.error),onWidth:f,decorate:il,tooltip:({call:I,name:ne,label:Ke,range:Oe,phase:Go})=>r(k,{children:[r("b",{children:_(I<0?ne:Ke)}),[S(Oe[1]-Oe[0]),Go].filter(Boolean).join(" \xB7 ")]}),onPick:nl,onOpen:I=>tt(Ee(I.range,.05)),onDrag:I=>rl(-I),onZoom:zo}),r($i,{request:C,onFollow:Gt})]})}function Hi(e,t,o){return e<0?{span:t,lane:o}:{call:e}}function iu(e){return e===null||e==="first match"?null:"call"in e?e:{start_us:e.span[0],end_us:e.span[1],lane:e.lane}}var Wi={title:"Timeline",Component:Ki,isAlwaysAsRecorded:!0,keys:[...wo,[["/"],"Search by name or module"],[["n","N"],"Next or previous match"],[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"],[["h"],"Highlight the critical path"]]};function re(e,t,o){return{id:e,figure:au(e),title:t,definition:o}}function au(e){return e==="share"?"total":e==="utilisation"?"rate":e}var Or=[re("forward","Forward","Time inside the module's forward calls, children included."),re("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),re("recompute","Recompute","Forward calls that checkpointing ran again during backward."),re("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),re("total","Total","Forward, backward, recompute and communication together."),re("self","Self","The part of the total that belongs to none of the module's children. Its ranges and functions divide it further."),re("share","Share","The total as a share of all time on the chosen clock, coloured by phase."),re("critical","Critical","How long the row holds the step up, children included: its time on the critical path. Work that overlaps with something slower does not count. The bar is its share of the step."),re("calls","Calls","Forward calls per step. Recomputation does not count."),re("parameters","Params","Parameters, children included. Within a module, tied ones count once."),re("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),re("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),re("covered","Covered","The share of that time spent in the operators that are counted."),re("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")];function lu(e,t){let o=e==="step"||e==="range"?`Share of ${e}`:"Share",n=t?`Its ${t} as a share of the whole ${e}, which includes the other phases.`:`The total as a share of the whole ${e}, coloured by phase.`;return{...re("share",o,n),figure:t??"total"}}function cu(e){let t=e==="communication"?"Comm. self":`${D(e)} self`;return re("self",t,`The part of ${e} that belongs to none of the module's children.`)}function zi(e,t,o,n){return Or.map(i=>i.id==="self"&&n?cu(n):i.id==="share"?lu(o,n):i).filter(({id:i})=>n&&["total",...$].includes(i)?i===n:i==="recompute"||i==="communication"?e.some(a=>a[i]):i==="flops"?t.flops:i==="rate"||i==="covered"?t.rates:i==="utilisation"?t.rates&&t.peak:i==="share"||i==="total"||i==="critical"?!0:e.some(a=>a[i]!==null))}function Gi(){let e=A(null),[t,o]=L(0);return le(()=>{let n=()=>o(e.current.clientWidth),s=new ResizeObserver(n);return n(),s.observe(e.current),()=>s.disconnect()},[]),[e,t]}function qi({context:e,name:t}){let{tree:o,clock:n,choices:s}=e,i=M({...e,selected:void 0},"overview",{range:t});return r(F,{request:i,children:a=>{let l=Vo.reduce((c,p)=>c+kt(a,n,p),0);return r("p",{class:"whole-range",children:["With all that it calls, ",s.phase?`the range's ${s.phase}`:"the range"," ","takes ",r("b",{children:S(l)}),", or ",q(l,$t(o,n))," of all ",n," ","time."]})}})}function Xi({context:e,node:t}){let{recording:o,clock:n,choices:s,update:i}=e,a=$.filter(c=>!s.phase&&t.figures[c]),l=ft(t,s);return r("section",{class:"code-figures","aria-label":D(t.kind),children:[l&&o.has_trace&&!s.rangeName&&r(qi,{context:e,name:t.label},t.label),r("p",{class:"hint",children:["This row has the ",n," time per step",s.phase&&` in ${s.phase}`," ",t.outsideRow?`that the ${t.kind} spends in \u201C${t.outsideRow}\u201D.`:`of the ${t.kind}'s own code, without the modules and the optimizer that it calls.`]}),r("dl",{class:"figures",children:[[...a,"total","self"].map(c=>r(k,{children:[r("dt",{children:D(c)}),r("dd",{children:S(t.figures[c])})]},c)),n!=="critical"&&t.figures.critical!==null&&r(k,{children:[r("dt",{children:"Critical"}),r("dd",{children:S(t.figures.critical)})]})]}),l&&r(R,{label:"Select this range",icon:"range",onClick:()=>i(ht(t))})]})}var uu=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function Yi({context:e,node:t}){let{tree:o,choices:n}=e;if(t.kind==="outside")return null;let s=$.filter(i=>t.work?.[i].flops);return r("section",{"aria-label":"FLOPs",children:[r("h3",{children:"FLOPs per step"}),!s.length&&r("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments, or a graph replay hides them.":"Not counted: add record_shapes=True."}),r("dl",{class:"figures",children:s.map(i=>{let a=mo(t.work,[i]),l=fo(a);return r(k,{children:[r("dt",{children:D(i)}),r("dd",{children:[r("b",{children:[nr(a.flops),"FLOP"]}),l&&` at ${nr(l.perSecond)}FLOP/s`,l&&n.peakTflops&&`, ${q(l.perSecond,1e12*n.peakTflops)} of the peak`,l&&r("div",{class:"hint",children:["covers ",q(l.covered,1)," of its ",l.clock," time"]})]})]},i)})})]})}function Zi({context:e}){return r(No,{context:e,children:({total:t,device:o,peak:n,notes:s})=>r("section",{"aria-label":"Memory",children:[r("h3",{children:["Memory",o&&` on ${_(o)}`]}),r("dl",{class:"figures",children:Ht.map(([i,a,l])=>{let c=t[i];return c===null||!uu.includes(i)?null:r(k,{children:[r("dt",{title:l,children:a}),r("dd",{children:[Fe(c),i==="peak_bytes"&&` (${q(c,n.allocated_bytes)})`]})]},i)})}),r(U,{notes:s.filter(i=>i.code==="no_memory")})]})})}function Fr(e){return e?`Holds the step up for ${S(e)}.`:"Does not hold the step up."}function ji({overview:{critical:e,steps:t}}){if(!e)return null;let o=Kt(n=>e[n]/t.length);return r("section",{class:"held-up","aria-label":"Critical time",children:[r("strong",{children:Fr(o.reduce((n,{us:s})=>n+s,0))}),r(Ae,{segments:o})]})}function Qi({kind:e,label:t}){return e==="range"?`range:${t}`:e==="function"?t:"all"}function Ji({kind:e},t){if(e==="range")return"All that runs in this range gets faster, wherever it is opened.";let o=`within \u201C${_(t.label)}\u201D`;return e==="function"?`Every call of this function ${o} gets faster.`:""}function ea({gain_us:e,step:t}){if(!e)return"no gain";let o=Math.abs(e);return`a ${e>0?"gain":"loss"} of ${S(o)} (${q(o,t.base_us)})`}var pu=["empty_target","earlier_work","waits_for_workers"];function ta({context:e,node:t}){let{phase:o,rangeName:n}=e.choices,[s,i]=L(),a=s?{faster:[`${Qi(t)}=${s}`]}:null,l=t.kind==="range"?void 0:e.selected,c=M({...e,selected:l},"whatif",a),p=[o&&`in ${o}`,n&&`in the range \u201C${_(n)}\u201D`],u=A(null);return B(()=>{c.data&&u.current.scrollIntoView({block:"nearest"})},[c.data]),r("section",{ref:u,class:"what-if","aria-label":"What if",children:[r("div",{class:"question",children:["If this ",Ne(t)&&t.kind," were",r(fe,{label:"Speed",options:[["2","2\xD7 faster"],["inf","free"]],isOn:d=>d===s,onChoose:d=>i(d===s?void 0:d)}),p.filter(Boolean).join(", ")]}),r("div",{"aria-live":"polite",children:s&&r(F,{request:c,children:d=>r(mu,{replay:d,scope:Ji(t,e.selected)})})})]})}function mu({replay:e,scope:t}){let{step:o,assumptions:n,notes:s}=e,{verdict:i}=e.new;return r(k,{children:[r("p",{children:["Step ",S(o.base_us)," \u2192 ",r("b",{children:S(o.new_us)}),","," ",r("span",{class:"gain",children:[ea(e),"."]})]}),r(U,{notes:s.filter(a=>pu.includes(a.code))}),i&&r("p",{children:_(i.sentence)}),r("small",{class:"hint",children:[t," ",n]})]})}function oa({context:e,node:t,row:o}){let{recording:n,tree:s,clock:i,choices:a,update:l}=e,c=o&&Ne(o)?o:void 0,p=he(t),u=M(e,"overview",p?{}:null),d=M(e,"detail",p&&n.has_trace?{}:null),m=n.has_trace&&!P&&t.key!==_t&&r(ta,{context:e,node:c??t},(c??t).key),g=new Set(t.members.map(v=>s.modules[v].extra_repr)),h=g.size===1?[...g][0]:null,b=t.members.length===1?s.modules[t.members[0]]:void 0;return r("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[r("header",{children:[r("h2",{children:_((c??t).label)}),r("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>l({hidesDetails:!0}),children:r(W,{name:"close"})})]}),c&&r(k,{children:[r(Xi,{context:e,node:c}),m,r("h2",{class:"owner",children:_(t.label)})]}),t.className&&(h||t.className!==t.label)&&r("code",{children:[_(t.className),h&&`(${h.split(`
`).map(_).join(`
`)})`]}),b?.parameters&&b.trainable_parameters!==null?r("p",{class:"hint",children:["Trainable parameters: ",b.trainable_parameters.toLocaleString("en-US")," of"," ",b.parameters.toLocaleString("en-US")]}):null,a.selected!==t.key&&r("p",{class:"hint",children:["The selected row is a part of ",_(t.path),". These figures and the other views are of all of it."]}),o?.whole&&r("p",{class:"hint",children:"The row shows only what is in no range or function. These figures and the other views include those too."}),r(lo,{context:e,node:t}),p&&r(k,{children:[u.data&&r("div",{class:"answer","aria-busy":u.isLoading,children:r(ji,{overview:u.data})}),!c&&m,r("h3",{children:[D(i)," time per step",a.phase&&` in ${a.phase}`,a.rangeName&&", in the range"]}),r(F,{request:u,children:v=>r(Io,{overview:v,clock:i,selected:t})}),n.has_trace?r(F,{request:d,children:v=>r(du,{data:v,node:t,context:e,overview:u.data})}):r("p",{class:"hint",children:"Operators, kernels, shapes and what-ifs need the trace, which is not here."}),r(Yi,{context:e,node:t}),r(Zi,{context:e})]})]})}function du({data:e,overview:t,node:o,context:n}){let s=({phase:p})=>p&&t?.critical&&o.kind!=="outside"?kt(t,"critical",p):null,i=e.notes.filter(p=>p.code==="no_shapes"),a=new Set([...n.tree.notes,...i].map(p=>p.code)),l=e.notes.filter(p=>!a.has(p.code)),c=o.kind!=="outside"&&(e.inputs.length>0||i.length>0);return r(k,{children:[r(U,{notes:l}),c&&r("section",{"aria-label":"Inputs",children:[r("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:p,shapes:u,types:d},f)=>r("code",{title:_(d?.join(", ")??""),children:[_(p)," ",Re(u)]},f)),r(U,{notes:i})]}),e.phases.map(p=>r(fu,{detail:p,criticalUs:s(p),steps:e.steps.length,context:n},p.phase))]})}function fu({detail:e,criticalUs:t,steps:o,context:n}){let{phase:s,bound:i}=e,a=D(s??"causes"),l=(p,u,d)=>d.length>0&&r("table",{"aria-label":`${a}: ${p}`,children:[r("caption",{children:[r("span",{children:p}),(!P||u==="ops")&&r(H,{target:{view:u,phase:s},children:"All"})]}),r("tbody",{children:d.map(f=>r("tr",{style:{"--share":f.time_us/d[0].time_us},children:[r("th",{scope:"row",title:_(f.name),children:u==="kernels"&&!P?r(H,{target:{view:"timeline",name:f.name},children:_(f.short_name)}):_(f.short_name)}),r("td",{class:"hint",children:f.calls!==null&&`\xD7${Ie(f.calls/o)}`}),r("td",{children:r(Z,{amount:Q(f.time_us/o)})})]},f.name))})]}),c=e.operators[n.clock];return!c.length&&!e.kernels.length?null:r("section",{class:`causes ${s??"outside"}`,"aria-label":a,children:[r("h3",{children:a}),t!==null&&r("strong",{children:Fr(t)}),i&&r("p",{class:"hint",children:["The device works ",S(i.device_us/o)," for this, and idles"," ",S(i.idle_us/o)," while the host is in it."]}),l(`Operators by self ${n.clock} time`,"ops",c),l("Kernels","kernels",e.kernels)]})}function ra(e,t,o,n){let s=[];Le(e,c=>{c.key!==V&&c.kind!=="gathered"&&s.push(c)});let i=({total:c})=>c===null||!t.wholeUs?null:100*c/t.wholeUs,a=c=>{let p=c.whole?{...c.whole,self:c.figures.self}:c.figures,u=(n?[n]:$).flatMap(d=>c.reasons[d]??[]);return{...p,kind:c.kind,path:c.path,class:c.className,share:c.key===_t?null:i(p),note:[...new Set(u)].join("; "),modules:c.members.length||null,phase:n}},l={...t.figures,path:"total",share:i(t.figures),phase:n};return be(s.map(a),o.map(({name:c,cell:p})=>({id:c,value:u=>u[p]})),Object.fromEntries(o.map(({name:c,cell:p})=>[c,l[p]??null])))}function na({node:e,clock:t}){let{total:o,critical:n}=e.figures;return r("p",{class:"earlier hint",children:["Not in the step: ",r("b",{children:S(o||n)}),!o&&" of critical time"," per step",t!=="critical"&&o&&n?` (${S(n)} critical)`:"",","," ",r(H,{target:{view:"tree",row:e.key},children:e.label})]})}function sa({model:e}){return e.trail.length?r("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>r("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?_(t.label):"Everything"},t?.key??""))}):null}var aa=["calls","parameters","flops","rate","covered","utilisation"],la=[...aa,"total","critical"],hu=7.2,gu=18,bu=["covered","flops","calls","parameters","rate","utilisation","share"];function Vr(e,t,o){let n=(l,c)=>l.reduce((p,u)=>p+ia(u,c),248)<=t,s=e;for(let l of bu.filter(c=>!o.includes(c)))n(s,!1)||(s=s.filter(c=>c.id!==l));let i=s===e&&n(e,!0),a=s.map(l=>{let c=l.id==="share"||i&&!la.includes(l.id);return`minmax(${ia(l,i)}px, ${c?.35:0}fr)`});return{shown:s,surplus:e.filter(l=>!s.includes(l)),hasBars:i,template:["minmax(220px, 1fr)",...a].join(" ")}}function ia({id:e,title:t},o){let n=aa.includes(e)?68:80,s=o&&!la.includes(e)?124:n;return Math.max(s,Math.round(t.length*hu+gu))}function _u({path:e,trail:t=[]}){return t.length>4?[t[0],"\u2026",...t.slice(-2)].join(" > "):e}function ca({model:e,children:t}){let o=e.selected;if(!o)return r("div",{class:"selection-bar",children:[r("span",{class:"hint spacer",children:"Select a row, or move with the arrow keys."}),t]});let n=!o.node.children.length;return r("div",{class:"selection-bar",children:[r("code",{title:_(o.node.path),children:_(_u(o.node))}),t,r(R,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:n,onClick:()=>e.setSubtreeOpen(o,!0)}),r(R,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:n,onClick:()=>e.setSubtreeOpen(o,!1)}),e.canSelectRange(o.node)?r(R,{label:"Select range",icon:"range",shortcut:"Enter",onClick:()=>e.selectRange(o.node)}):r(R,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(o.node),onClick:()=>e.focus(o.node)})]})}function Bo(e){return $.map(t=>({label:t,colour:t,us:e[t]??0}))}function Ho(e){let t=[e,...e.children].find(o=>o.key===`${V}gradient sync`)?.figures.total??0;return[{label:"gradient sync",colour:"sync",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function ua({context:e,reply:t,model:{forest:o,footer:n}}){let{tree:s,clock:i,rangeOfTree:a,choices:l}=e,c=!De(s.notes,"no_steps"),p=a&&` of the range \u201C${_(a)}\u201D`,u=l.phase?` in ${l.phase}`:"",d=[`${i} time${p}${u} ${c?"per step":"in all"}`,s.steps.length>1&&`mean of ${me(s.steps.length,"step")}`,i==="device"&&_(t.environment.devices[0]??"")],f=[...Bo(gt(o.modules)),...Ho(o.outside)];return r("section",{class:"step-summary","aria-label":"Summary",children:[r("div",{children:[r("h1",{children:[r(Z,{amount:Q(n.figures.total??0)}),r("small",{children:d.filter(Boolean).join(" \xB7 ")})]}),(!n.isStep||l.phase)&&r("p",{class:"step-time hint",children:["The ",c?"step":"whole trace"," takes"," ",r("b",{children:S(s.total.step_us/s.steps.length)}),"."]})]}),r("div",{children:[r(vt,{segments:f,wholeUs:n.wholeUs}),r(Ae,{segments:f})]})]})}function pa({model:e,choices:t,update:o,onLeaveSearch:n,hasRates:s,clock:i,csv:a}){return r("div",{class:"toolbar tree-tools",children:[r(te,{label:"Search modules",placeholder:"Path or class",text:t.search,onInput:e.search,onLeave:n,children:r("span",{role:"status",children:e.matches!==null&&me(e.matches,"match","matches")})}),r(R,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),r(R,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),r("span",{class:"divider"}),r(R,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,disabled:bt(t),onClick:()=>o({fold:!t.fold})}),r(R,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:e.toggleClasses}),r(R,{label:"Slowest layers",icon:"list",shortcut:"f",isPressed:t.flat,onClick:e.toggleFlat}),r("span",{class:"spacer"}),s&&r("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",r(yo,{min:0,step:"any",value:t.peakTflops,onCommit:l=>o({peakTflops:l>0?l:null})})]}),r(_e,{name:t.phase?`${i}-${t.phase}`:i,csv:a}),r(R,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var wu={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function ma({columns:e,sort:t,onSort:o}){let n=t?.ascending?"ascending":"descending";return r("div",{role:"row",class:"row header","aria-rowindex":1,children:[wu,...e].map(({id:s,figure:i,title:a,definition:l})=>r("div",{role:"columnheader",class:`cell ${s}`,"aria-label":a,"aria-sort":t?.by===s?n:void 0,children:[r("button",{type:"button","aria-describedby":`define-${s}`,onClick:()=>o(i),children:[t?.by===s&&r(W,{name:"arrow"}),a]}),r("span",{role:"tooltip",id:`define-${s}`,children:l})]},s))})}var Xe=28,xu="The rest of what this range calls is in other rows. Select the range to see all of it.",yu="It took much longer than its repeats, so it is not in their sum. Only the slow modules inside it are listed; unfold to see all.";function fa({row:e,index:t,columns:o,scale:n,query:s,model:i}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?i.setSubtreeOpen(e,!e.isOpen):i.setOpen(e,!e.isOpen):i.select(e)},p=a.isBlank,u=o.findIndex(f=>f.id==="parameters"),d=p?o.slice(u<0?o.length:u):o;return r("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${p?" never-ran":""}`,style:{top:`${t*Xe}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===i.selected,onClick:()=>i.select(e),onDblClick:c,children:[r("div",{role:"gridcell",class:"cell name",title:_(a.path),children:[r("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&r(W,{name:"chevron"})}),Ne(a)&&r("span",{class:"kind",children:a.kind==="range"?"range":"fn"}),r("span",{class:a.isListed||a.whole?"label path":"label",children:r("bdi",{children:r(da,{text:a.label,query:s})})}),a.className&&!a.isNamedAfterClass&&e.parent?.node.kind!=="class"&&r("span",{class:"class-name",children:r(da,{text:a.className,query:s})}),a.whole&&r("span",{class:"rest",title:"What is in no range or function",children:["rest of ",S(a.whole.total)]}),a.kind==="range"&&r("span",{class:"class-name",title:xu,children:[a.outsideRow??"own code"," only"]}),a.isShared&&r("span",{class:"class-name",title:"This module is used in several places. Each has a row.",children:"(shared)"}),a.count!==void 0&&r("span",{class:"count",children:["\xD7",a.count]}),a.standsOut&&r("span",{class:"stands-out",title:yu,children:"slower"})]}),p&&r("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-d.length,style:{gridColumn:`span ${o.length-d.length}`},children:a.reasons.forward}),d.map(f=>p&&f.id!=="parameters"?r("div",{role:"gridcell",class:"cell"},f.id):r(vu,{node:a,column:f,scale:n},f.id))]})}function vu({node:e,column:{id:t,figure:o},scale:n}){let s=e.figures[o],i=e.reasons[t];if(["flops","rate","covered"].includes(o)&&(t==="flops"?s===0:s===null))return r("div",{role:"gridcell",class:"cell"});if(i||s===null){let l=t==="critical"||!(e.kind==="outside"||et(e));return r("div",{role:"gridcell",class:`cell reason ${t}`,children:i??(l?"unknown":"")})}return r("div",{role:"gridcell",class:`cell ${t}`,children:r(ku,{node:e,id:t,value:s,scale:n})})}function ku(e){let{node:t,id:o,value:n,scale:s}=e;switch(o){case"calls":return r(k,{children:Ie(n)});case"parameters":return r(Z,{amount:yn(n)});case"flops":case"rate":return r(Z,{amount:nt(n)});case"covered":return r(k,{children:q(n,100)});case"utilisation":return r(k,{children:q(n,s.peakFlopsPerSecond)});case"total":return r(Z,{amount:Q(n)});case"critical":return r(k,{children:[r("span",{class:"held",style:{"--share":n/(s.criticalUs||1)}}),r(Z,{amount:Q(n)})]});case"share":{let i=t.kind==="outside"?Ho(t):Bo(t.figures);return r(k,{children:[r("span",{class:"percentage",children:q(n,s.wholeUs)}),r(vt,{segments:i,wholeUs:s.wholeUs})]})}default:{let i=o==="self"?s.selfUs:s.phaseUs;return r(k,{children:[r(Z,{amount:Q(n)}),n>0&&r("span",{class:"fill",style:{"--share":n/i}})]})}}}function da({text:e,query:t}){let o=_(e),n=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!n)return r(k,{children:o});let s=o.toLowerCase().lastIndexOf(n),i=s+n.length;return r(k,{children:[o.slice(0,s),r("mark",{children:o.slice(s,i)}),o.slice(i)]})}var ha=12,ga=64;function ba({grid:e,model:t,choices:o,layout:n,footerTitle:s}){let i=n.shown,{rows:a,selectedIndex:l,footer:c}=t,[p,u]=L({first:0,count:0}),d=N(()=>Ru(t.roots,c,1e12*(o.peakTflops??0)),[t.roots,c,o.peakTflops]),f=N(()=>a.reduce((C,T)=>Math.max(C,T.level-1),1),[a]),m=()=>{let C=Math.floor(e.current.scrollTop/Xe),T=Math.floor((e.current.clientHeight-ga)/Xe);u(E=>E.first===C&&E.count===T?E:{first:C,count:T})},g=A({index:-1,scrollTop:0}),h=C=>{let[T,E]=[e.current,C*Xe],K=E+Xe+ga-T.clientHeight;C>=0&&(T.scrollTop=Math.min(E,Math.max(K,T.scrollTop))),g.current={index:C,scrollTop:T.scrollTop}};le(()=>{let C=new ResizeObserver(()=>{e.current.scrollTop===g.current.scrollTop&&h(g.current.index),m()});return C.observe(e.current),document.hasFocus()&&document.activeElement===document.body&&e.current.focus(),()=>C.disconnect()},[]),le(()=>{l<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass,o.flat]);let b=A(o);le(()=>{let{phase:C,arrivals:T}=b.current;if(b.current=o,o.phase!==C&&o.arrivals===T&&(t.sort||!o.selected)){e.current.scrollTop=0;let K=a.map(({node:de})=>t.slowest.includes(de.key));h(K.lastIndexOf(!0))}else h(l);m()},[l,o.selected,o.arrivals,o.phase]);let v=Math.max(Math.min(p.first,a.length-p.count)-ha,0),x=Math.min(v+p.count+2*ha,a.length),y=Array.from({length:x-v},(C,T)=>v+T);l>=x&&y.push(l),l>=0&&l<v&&y.unshift(l);let w=C=>{if(C.target!==e.current||C.altKey||C.metaKey)return;let T=Cu(t,Math.max(p.count-1,1))[C.key];T&&(C.preventDefault(),T())};return r("div",{ref:e,role:"treegrid",class:n.hasBars?"grid":"grid tight","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":a.length+2,"aria-activedescendant":l>=0?`row-${l}`:void 0,style:{"--columns":n.template,"--deepest":f,"--row-height":`${Xe}px`},onScroll:m,onKeyDown:w,children:[r(ma,{columns:i,sort:t.sort,onSort:t.sortBy}),r("div",{role:"rowgroup",class:"body",style:{height:`${a.length*Xe}px`},children:y.map(C=>r(fa,{row:a[C],query:o.search.trim().toLowerCase(),index:C,columns:i,scale:d,model:t},a[C].node.key))}),r("div",{role:"row",class:"row footer","aria-rowindex":a.length+2,children:[r("div",{role:"gridcell",class:"cell name",children:s}),i.map(C=>r("div",{role:"gridcell",class:`cell ${C.id}`,children:r(Tu,{column:C,footer:c})},C.id))]})]})}function Tu({column:{id:e,figure:t},footer:o}){let n=o.figures[t];return n===null?r(k,{children:e==="critical"&&"unknown"}):e==="share"?r("span",{class:"percentage",children:q(n,o.wholeUs)}):r(Z,{amount:e==="flops"?nt(n):Q(n)})}function Cu(e,t){let{rows:o,selected:n,selectedIndex:s}=e,i=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>i(s+1),ArrowUp:()=>i(s-1),PageDown:()=>i(s+t),PageUp:()=>i(s-t),Home:()=>i(0),End:()=>i(1/0)};if(!n)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=n.node.children.length>0;return{...a,ArrowRight:()=>n.isOpen?a.ArrowDown():l&&e.setOpen(n,!0),ArrowLeft:()=>n.isOpen?e.setOpen(n,!1):e.select(n.parent)," ":()=>l&&e.setOpen(n,!n.isOpen),Enter:()=>{e.canSelectRange(n.node)?e.selectRange(n.node):e.canFocus(n.node)&&e.focus(n.node)}}}function Ru(e,{wholeUs:t,criticalUs:o},n){let s={wholeUs:t,criticalUs:o,peakFlopsPerSecond:n,phaseUs:0,selfUs:0};return Le(e,({figures:i})=>{for(let a of $)s.phaseUs=Math.max(s.phaseUs,i[a]??0);s.selfUs=Math.max(s.selfUs,i.self??0)}),s}function _a(e){return e.figures.rate!==null||e.children.some(_a)}function Su({modules:e,outside:t}){let o=t.children.flatMap(n=>(n.kind==="outside"?n.parts:n)??[]);return[...e,...o].map(n=>n.figures)}function Pu(e,t){return t?`All ${t}`:e==="step"||e==="range"?`Whole ${e}`:`All ${e}`}function wa({context:e,reply:t,model:o}){let{tree:n,rangeOfTree:s,clock:i,selected:a,choices:l,update:c}=e,p=N(()=>!!n.total.flops||n.modules.some(G=>G.forward.flops),[n]),{forest:u,footer:d}=o,{earlier:f}=u,m=N(()=>u.modules.some(_a),[u]),g={flops:p,rates:m,peak:l.peakTflops!==null},h=s?"range":d.isStep?"step":`${i} time`,b=N(()=>Su(u),[u]),v=zi(b,g,h,l.phase),[x,y]=Gi(),[w,C]=L(!1),T=Vr(v,y,o.sort?[o.sort.by]:[]),E=w?Vr(v,y,v.map(({id:G})=>G)):T,K=A(null),de=()=>{K.current?.focus(),o.selected||o.select(o.rows[0])};return z({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:o.toggleClasses,f:o.toggleFlat,r:()=>c({fold:!l.fold}),i:()=>c({hidesDetails:!l.hidesDetails}),Escape:()=>l.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:de,ArrowUp:de,0:()=>o.sortBy(null),...Object.fromEntries(E.shown.map((G,pe)=>[pe+1,()=>o.sortBy(G.figure)]))}),r(k,{children:[r(ua,{context:e,reply:t,model:o}),r($o,{context:e,verdict:n.verdict,notes:vr(l)?[...t.marks.folding_notes,...n.notes]:n.notes}),r(pa,{model:o,choices:l,update:c,hasRates:m,onLeaveSearch:()=>K.current?.focus(),csv:()=>ra(f?[...o.roots,f]:o.roots,d,t.csv_columns[i],l.phase),clock:i}),r(sa,{model:o}),r("div",{class:"tree-and-detail",children:[r("div",{ref:x,class:"tree",children:[r(ba,{grid:K,model:o,choices:l,layout:E,footerTitle:Pu(h,l.phase)}),f&&r(na,{node:f,clock:i})]}),a&&!l.hidesDetails&&r(oa,{context:e,node:a,row:o.selected?.node})]}),r(ca,{model:o,children:T.surplus.length>0&&r(R,{label:`Also show ${T.surplus.map(({title:G})=>G).join(", ")}`,isPressed:w,onClick:()=>C(!w)})})]})}var xa={title:"Tree",Component:wa,glossary:Or,keys:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the subtree, or select the range"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["f"],"List the slowest layers"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]]};var Te={tree:xa,overview:wi,ops:pi,kernels:qs,calls:vs,memory:ii,flame:Hs,timeline:Wi,diff:Is,ranks:Ri};var Nu=[[["[","]"],"Previous or next view"],[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Next clock: device, host or critical"],[["?"],"Show this help"]];function ya({dialog:e,view:t}){return r("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[r("form",{method:"dialog",children:r("button",{class:"button","aria-label":"Close",children:r(W,{name:"close"})})}),r("section",{children:[r("h2",{children:"Keys"}),r("dl",{children:[...Te[t].keys,...Nu].map(([o,n])=>r("div",{children:[r("dt",{children:o.map(s=>r("kbd",{children:s},s))}),r("dd",{children:n})]},n))})]}),r("section",{children:[r("h2",{children:"Figures"}),r("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is the time that passes on the CPU, waits included. Critical time is how long something holds the step up. Point at a column's header for its definition."}),r("p",{children:"The profiler slows the host down. Where that cost was measured it is taken off, unless the top bar has \u201CAs recorded\u201D ticked or as a label."}),r("dl",{children:Te[t].glossary?.map(({title:o,definition:n})=>r("div",{children:[r("dt",{children:o}),r("dd",{children:n})]},o))})]})]})}function va({context:{choices:e,update:t,selected:o},offeredViews:n,phases:s,row:i,onHelp:a}){let l=Te[e.view];return r("div",{class:"view-bar",children:[r("nav",{"aria-label":"Views",children:n.map(c=>r("button",{type:"button","aria-current":c===e.view?"page":void 0,onClick:()=>t({view:c}),children:Te[c].title},c))}),e.view!=="tree"&&r("h1",{class:"unseen",children:l.title}),r("div",{class:"subject",children:[i&&ft(i,e)&&e.view!=="tree"&&r("button",{type:"button",class:"link",title:_(i.label),onClick:()=>t(ht(i)),children:"Only the selected range"}),o&&!l.ignoresSelection&&r("span",{class:"chip",children:[r("span",{children:r("bdi",{children:_(o.path)})}),r("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${_(o.path)}`,onClick:()=>t({selected:""}),children:r(W,{name:"close"})})]})]}),r("select",{"aria-label":"Phase",hidden:P||l.ignoresPhase,title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:c=>t({phase:s[c.currentTarget.selectedIndex]}),children:s.map(c=>r("option",{value:c??"",children:c?D(c):"All phases"},c))}),r(R,{label:"Help",icon:"info",shortcut:"?",onClick:a})]})}function ka(e){let{listing:t,recording:o,reply:n,rangeOfTree:s,clocks:i,choices:a,update:l}=e,c=i.current,p=P?[...t.has_diff?["diff"]:[],"tree","overview","ops"]:so,u=P?{...a,phase:null,rangeName:"",view:p.includes(a.view)?a.view:"tree"}:a,{tree:d}=n,f=bs(n,c,u,l),m=f.subject,g={listing:t,recording:o,tree:d,rangeOfTree:s,clock:c,selected:m,choices:u,update:l,show:w=>l(Kn(w,u)),onDiffNotes:e.onDiffNotes},h=A(null),b=[null,...$.filter(w=>n.phases.includes(w)||w===u.phase)],v=()=>h.current?.showModal();z({"?":v,"]":({repeat:w})=>w||l({view:Ko(p,u.view,1)}),"[":({repeat:w})=>w||l({view:Ko(p,u.view,-1)}),p:()=>!P&&l({phase:Ko(b,u.phase,1)}),u:()=>l({selected:""}),d:()=>l({clock:Ko(i.offered,c,1)})});let{Component:x,needsTimes:y}=Te[u.view];return r(ar.Provider,{value:g,children:[r(va,{context:g,offeredViews:p,phases:b,row:f.selected?.node,onHelp:v}),m&&!he(m)&&y?r("div",{class:"notice",children:[r("h2",{children:["No times for ",_(m.path)]}),r(lo,{context:g,node:m})]}):r(x,{context:g,reply:n,model:f}),r(ya,{dialog:h,view:u.view})]})}function Ko(e,t,o){return e.at((e.indexOf(t)+o)%e.length)}function Wo(e,t){let{left:o,bottom:n}=e.getBoundingClientRect();Object.assign(t.style,{left:`${o}px`,top:`${n+4}px`,translate:`clamp(${-o}px, 100vw - ${o+4}px - 100%, 0px)`})}function Ta(e,t){let o=t.trim().toLowerCase(),n=e.filter(i=>i&&i.toLowerCase().includes(o)),s=i=>i.toLowerCase()===o;return[...n.filter(s),...n.filter(i=>!s(i))]}var Ca=100,Ra="Whole step";function Sa({all:e,chosen:t,onChoose:o}){let[n,s]=L(""),i=A(null),a=A(null),l=N(()=>Ta(e,n),[e,n]),c=[...n.trim()?[]:[""],...l.slice(0,Ca)],p=l.length-Ca,u=m=>{a.current.hidePopover(),o(m)},d=m=>{m.newState==="open"?Wo(i.current,a.current):s("")},f=m=>{m.key!=="Enter"||m.isComposing||(m.preventDefault(),n.trim()&&l.length&&u(l[0]))};return r("div",{class:"picker",children:[r("label",{for:"range",children:"Range"}),r("button",{id:"range",ref:i,type:"button",class:t?"select is-set":"select",title:_(t),popovertarget:"range-list",children:_(t)||Ra}),r("div",{id:"range-list",ref:a,popover:"auto",role:"group","aria-label":"Ranges to choose from",onBeforeToggle:d,onKeyDown:m=>Eu(m,a.current),children:[r("div",{class:"search",children:[r(W,{name:"search"}),r("input",{type:"text",autofocus:!0,"aria-label":"Find a range",placeholder:"Find a range",spellcheck:!1,value:n,onInput:m=>s(m.currentTarget.value),onKeyDown:f})]}),r("ul",{children:c.map(m=>r("li",{children:r("button",{type:"button","aria-current":m===t,onClick:()=>u(m),children:_(m)||Ra})},m))}),r("p",{class:"hint","aria-live":"polite",children:[!c.length&&"No range has that in its name.",p>0&&`And ${p.toLocaleString("en")} more. Type to find them.`]})]})]})}function Eu(e,t){if(e.key!=="ArrowDown"&&e.key!=="ArrowUp")return;e.preventDefault();let o=[...t.querySelectorAll("input, button")],n=o.indexOf(e.target);o[e.key==="ArrowDown"?n+1:n-1]?.focus()}function Pa(e,t,o){let n=new Map,s=a=>a===t||o==="worker"&&a.cycle===t.cycle,i=(a,l)=>s(a)!==s(l)?s(a):a.is_unreadable!==l.is_unreadable?l.is_unreadable:a.written_ms>l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=n.get(a[o]);(!l||i(a,l))&&n.set(a[o],a)}return[...n.values()]}var Lu=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],Mu=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Au(e,t){return e==="cycle"?`${t.cycle} \xB7 ${Mu.format(t.written_ms)}`:_(t[e])}function Na({all:e,current:t,onChoose:o}){return r(k,{children:Lu.map(([n,s])=>{let i=Pa(e,t,n);return r("div",{class:"picker",children:[r("label",{for:n,children:s}),r("select",{id:n,value:t.id,onChange:a=>o(i[a.currentTarget.selectedIndex]),children:i.map(a=>r("option",{value:a.id,children:it(Au(n,a),a.is_unreadable)},a.id))})]},n)})})}function Ea({all:e,kinds:t,shown:o,idle:n,onChoose:s}){let[i,a]=L(o);B(()=>a(o),[o]);let l=A(null),c=(x,y=Qe(x))=>{a(x),s(y)},p=e.filter((x,y)=>!n.includes(x)&&t[y]!=="incomplete"),u=x=>e.filter((y,w)=>t[w]===x),[d,f]=[u("prefill"),u("decode")],m=d.length>0&&f.length>0,g=!m&&(p.length===e.length||!p.length),h=Qe(i).replaceAll("-","\u2013").replaceAll(",",", "),b={All:e.length>1?e:[],Prefill:d,Decode:f},v=Object.entries(b).find(([,x])=>`${x}`==`${i}`)?.[0];return r("div",{class:"picker",children:[r("label",{for:"steps",children:"Steps"}),r("button",{id:"steps",ref:l,type:"button",class:"select",popovertarget:"step-list",children:v?`${v} (${h})`:h}),r("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:x=>Wo(l.current,x.currentTarget),children:[r(R,{label:"All steps",onClick:()=>c(e,g?"":void 0)}),m&&r(R,{label:"Prefill",onClick:()=>c(d)}),m&&r(R,{label:"Decode",onClick:()=>c(f,"")}),!g&&!m&&r(R,{label:"All but idle steps",onClick:()=>c(p,"")}),e.map((x,y)=>r("div",{children:[r("label",{children:[r("input",{type:"checkbox",checked:i.includes(x),disabled:i.length===1&&i[0]===x,onChange:()=>c(wt(e,i,x))}),"Step ",x,(t[y]||n.includes(x))&&r("span",{class:"hint",children:t[y]??"idle"})]}),r("button",{type:"button",class:"link","aria-label":`Only step ${x}`,onClick:()=>c([x]),children:"Only"})]},x))]})]})}function La({listing:e,recording:t,choices:o,update:n,listingError:s}){let i=P?"":o.rangeName,{data:a,error:l,isLoading:c,progress:p,retry:u}=ct(async(x,y)=>({id:t.id,rangeName:i,reply:await io("tree",{recording:t.id,steps:o.steps,range:i,as_recorded:o.asRecorded||void 0},x,y)}),[t.id,t.version,o.steps,i,o.asRecorded]),[d,f]=L(),m=a?.id===t.id&&!l?a.reply:void 0,g=m&&Ln(m.tree.total,Te[o.view],o.clock),h=x=>n(Nt(x.id)),b=s instanceof Ue&&l instanceof Ue,v=e.recordings.find(x=>x.id===e.default);return r("div",{class:"recording","aria-busy":c,children:[r("div",{class:"top-bar",children:[P?r("span",{children:[r("b",{children:_(t.id)}),m&&r("span",{class:"hint",children:[" \xB7 ",Ou(m.tree)]})]}):r(Na,{all:e.recordings,current:t,onChoose:h}),m&&!P&&r(Ea,{all:m.steps,kinds:m.step_kinds,shown:m.tree.steps,idle:m.tree.idle_steps,onChoose:x=>n({steps:x})}),m&&!P&&(m.ranges.length>0||i)&&r(Sa,{all:m.ranges,chosen:i,onChoose:x=>n({rangeName:x})}),v&&v.written_ms>t.written_ms&&r("button",{type:"button",class:"link",onClick:()=>h(v),children:"Show newest"}),m&&p!==void 0&&r(ir,{fraction:p}),r("span",{class:"spacer"}),m&&r(En,{isOn:o.asRecorded,reason:Nn({recordingUs:m.tree.total.recording_us,notes:d??m.tree.notes,isAlwaysAsRecorded:!!Te[o.view].isAlwaysAsRecorded,isReport:P}),onChoose:x=>n({asRecorded:x})}),g&&r(Mn,{clocks:g,onChoose:x=>n({clock:x})})]}),r("div",{class:"listing-error warning",role:"status",children:s&&!b&&_(s.message)}),m&&g?r(Je.Provider,{value:c,children:r(ka,{rangeOfTree:a.rangeName,listing:e,recording:t,reply:m,clocks:g,choices:o,update:n,onDiffNotes:f},t.id)}):l?r($e,{title:`This ${i?"range":"recording"} cannot be shown`,message:l.message,children:[r(lt,{onClick:u}),i&&r(R,{label:"Show the whole step",onClick:()=>n({rangeName:""})}),o.steps&&r(R,{label:"Show all steps",onClick:()=>n({steps:""})})]}):r(at,{progress:p})]})}function Ou({steps:e,notes:t}){return De(t,"no_steps")?"the whole trace":no(e)}var Ur="p.modtime.";function Dr(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=u=>t.get(Ur+u)??"",n=(u,d)=>u.find(f=>f===o(d)),s=u=>Et.filter(d=>o(u).split(",").includes(d)),i=u=>/^\d{1,13}(\.\d+)?$/.test(o(u))?Number(o(u)):null,a=u=>/^\d{1,13}$/.test(o(u))?Number(o(u)):null,l=n(Lt,"sort"),c=n(so,"view")??"tree",p=Iu(o("range"));return{recording:o("recording"),steps:o("steps"),rangeName:o("inRange"),clock:n(ao,"clock")??null,asRecorded:o("asRecorded")==="1",sort:l?{by:l,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",flat:o("flat")==="1",fold:o("fold")==="1",expansion:$r(o("open")),searchExpansion:$r(o("searchOpen")),classExpansion:$r(o("classOpen")),selected:o("selected"),phase:n($,"phase")??null,isPhaseOfLink:o("linkPhase")==="1",arrivals:0,view:c,hidesDetails:o("details")==="0",groupBy:n(On,"groupBy")??"name",kinds:s("kinds"),callKinds:s("callKinds"),filter:o("filter"),tableSort:o("tableSort"),openRow:o("row"),offset:Math.floor(i("offset")??0),range:c==="memory"?null:p,curveRange:c==="memory"?p:null,pick:Vu(o("pick")),scrollPx:i("scroll"),closedTracks:o("closed").match(/\d+/g)?.map(Number)??[],zoomedFrame:i("zoom")??0,pickedFrame:i("frame"),showsPath:o("path")==="1",base:o("base"),device:o("device"),memoryTable:n(Fn,"memory")??"modules",memoryDepth:a("depth"),unfoldsMemory:o("unfold")==="1",moment:i("moment"),peakTflops:i("peak")||null}}function Ma(e,t){let o={recording:t.recording,steps:t.steps,inRange:t.rangeName,clock:t.clock,asRecorded:t.asRecorded&&"1",sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",flat:t.flat&&"1",fold:t.fold&&"1",open:Ir(t.expansion),searchOpen:Ir(t.searchExpansion),classOpen:Ir(t.classExpansion),selected:t.selected,phase:t.phase,linkPhase:t.isPhaseOfLink&&"1",view:t.view!=="tree"&&t.view,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,row:t.openRow,offset:t.offset>0&&String(t.offset),range:Aa(t.view==="memory"?t.curveRange:t.range),pick:t.pick&&Fu(t.pick),scroll:t.scrollPx?.toFixed(0),closed:t.closedTracks.join(),zoom:t.zoomedFrame>0&&String(t.zoomedFrame),frame:t.pickedFrame?.toString(),path:t.showsPath&&"1",base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,depth:t.memoryDepth?.toString(),unfold:t.unfoldsMemory&&"1",moment:t.moment?.toFixed(3),peak:t.peakTflops?.toString()},n=(e.slice(1)||"modtime").split("&").filter(i=>!i.startsWith(Ur)),s=Object.entries(o).flatMap(([i,a])=>a?[new URLSearchParams({[Ur+i]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...n,...s].join("&")}`}function Ir({rows:e,subtrees:t}){let o=(n,s,i)=>[...n].map(([a,l])=>`${l?s:i}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function $r(e){let[t,o]=[new Map,new Map];for(let n of e.split(",")){let s=n.slice(0,2),i=n.slice(2).replace(/%25|%2C/g,decodeURIComponent);(s==="o:"||s==="c:")&&t.set(i,s==="o:"),(s==="O:"||s==="C:")&&o.set(i,s==="O:")}return{rows:t,subtrees:o}}function Fu(e){return e==="first match"?"first":"call"in e?String(e.call):[Aa(e.span),...e.lane===void 0?[]:[e.lane]].join()}function Vu(e){if(e==="first")return"first match";if(/^\d{1,13}$/.test(e))return{call:Number(e)};let[,t,o,n]=/^(\d{1,13}\.\d+),(\d{1,13}\.\d+)(?:,(\d{1,9}))?$/.exec(e)??[];return t?{span:[Number(t),Number(o)],...n&&{lane:Number(n)}}:null}function Aa(e){return e?.map(t=>t.toFixed(3)).join()}function Iu(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}var $u=300,Oa=-1/0;function Fa(e){let[t,o]=L(()=>Dr(we.location.hash)),n=A(t),s=a=>o(n.current=a);B(()=>{let a=({newURL:l})=>dt()&&s(Dr(new URL(l).hash));return we.addEventListener("hashchange",a),()=>we.removeEventListener("hashchange",a)},[]),B(()=>{let l=setTimeout(()=>Br("replaceState",{...n.current,recording:n.current.recording||e}),Oa+$u-performance.now());return()=>clearTimeout(l)},[t,e]);let i=ot(a=>{let[l,c]=[n.current,vn(n.current,a)];kn(l,c)&&(Br("replaceState",l),Br("pushState",c)),s(c)},[]);return[t,i]}function Br(e,t){let{history:o,location:n}=we;if(!dt()||n.protocol==="about:")return;let s=new URL(Ma(n.hash,t),n.href);s.href!==n.href&&(o[e](o.state,"",s),Oa=performance.now())}function Va(e){let t=e.length<3?0:Math.min(...e.slice(-3));return Math.min(Math.max(50*t,5e3),12e4)}function Ia(){let[e,t]=Du(),{data:o,error:n,isLoading:s}=ct(Sn,[e]),i=A(0),a=A([]);return B(()=>{if(P)return;if(s){i.current=performance.now();return}let l=performance.now()-i.current;a.current=[...a.current,l].slice(-3);let p=setInterval(()=>{!document.hidden&&dt()&&t()},Va(a.current));return()=>clearInterval(p)},[s]),{listing:o,error:n,reload:t}}function Du(){let[e,t]=L(0),o=ot(()=>t(n=>n+1),[]);return B(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function $a(){let{listing:e,error:t,reload:o}=Ia(),[n,s]=Fa(!P&&e?.default||"");B(()=>{e?.has_diff&&!n.recording&&s({view:"diff"})},[e]);let i=t??Bu(e);if(!e?.recordings.length)return i?r($e,{title:"The recordings cannot be listed",message:i.message,children:r(lt,{onClick:o})}):e?r(Tn,{listing:e}):r(at,{});let a=!P&&n.recording||e.default,l=e.recordings.find(({id:c})=>c===a);return l?r(La,{listing:e,recording:l,choices:n,update:c=>{s({recording:l.id}),s(c)},listingError:i}):r($e,{title:"This recording is not in the log directory",message:n.recording,children:[r(R,{label:"Show newest",onClick:()=>s(Nt(""))}),r("select",{"aria-label":"Another recording",onChange:c=>s(Nt(c.currentTarget.value)),children:[r("option",{value:"",children:"Choose another\u2026"}),e.recordings.map(({id:c,is_unreadable:p})=>r("option",{value:c,children:it(_(c),p)},c))]})]})}function Bu(e){return e?.problems.length?new Error(e.problems.join(" ")):void 0}var Ua=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  opacity: 1;
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:enabled:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
`;var Da=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --sync: #b5476f;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --copy: var(--recompute);
  --host: #d4573b;
  --gap: #45b8d9;
  --unexplained: #9c9420;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --sync: #dc7799;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --host: #ee7a5f;
  --gap: #2aa3c7;
  --unexplained: #c4bc4a;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.tooltips-closed [role="tooltip"] {
  visibility: hidden !important;
  transition: none !important;
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.sync {
  --colour: var(--sync);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--copy);
}
.host {
  --colour: var(--host);
}
.gap {
  --colour: var(--gap);
}
.unexplained {
  --colour: var(--unexplained);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var Ba=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var Ha=`.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.warning {
  color: var(--danger);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.verdict {
  overflow-wrap: anywhere;
}
.verdict > span {
  margin-right: 6px;
  font-size: 14px;
}
.verdict small {
  display: inline-block;
  font-size: 12px;
}

.notes {
  gap: 2px 24px;
  padding-block: 3px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.figures {
  display: grid;
  grid-template-columns: minmax(74px, max-content) 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
  white-space: nowrap;
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}
`;var Ka=`.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  min-width: 190px;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  max-width: 0;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
}
/* Figures get all the room that they need, and the text columns share the rest. */
.table td:has(> .clipped) {
  width: 12%;
  min-width: 96px;
  max-width: 0;
}
.table td:has(> .clipped.path) {
  width: 20%;
  min-width: 120px;
}
.clipped.path {
  direction: rtl;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.opened code:empty {
  display: none;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
`;var Wa=`.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var za=`.detail .notes {
  padding: 4px 0 0;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h2.owner {
  flex: none;
  margin-top: 8px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.code-figures {
  display: grid;
  justify-items: start;
  gap: 6px;
}
.code-figures .button {
  border: 1px solid var(--border);
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.held-up .legend {
  margin-top: 2px;
}
.what-if .question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
}
.what-if .switch button {
  height: 24px;
  padding: 0 10px;
}
.what-if .switch button + button {
  border-left: 1px solid var(--border);
}
.what-if .answer {
  gap: 4px;
  margin-top: 8px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--surface);
}
.what-if .gain {
  display: inline-block;
}
.what-if .notes {
  padding: 0;
}
.what-if :is(small, .notes) {
  font-size: 12px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
.detail .notice {
  padding: 20px 0;
  font-size: 13px;
}
.detail .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
.causes th .link {
  display: block;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}
`;var Ga=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
`;var qa=`.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}
.finding .overlap {
  font-size: 12px;
}
`;var Xa=`.launches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
`;var Ya=`.overview {
  flex: 1;
  overflow: auto;
}
.overview > .verdict {
  padding: 14px 20px 0;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes {
  padding: 4px 0 0;
}
.columns .notice {
  padding: 20px 0;
  font-size: 13px;
}
.columns .notice .title {
  font-size: 13px;
}
`;var Za=`.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var ja=`.path-legend {
  margin: 0;
  padding: 0 20px 8px;
}
.toolbar.spaced.timeline-tools {
  column-gap: 2px;
}
.timeline-tools .button {
  padding: 0 6px;
}
.toolbar.spaced.timeline-tools .search {
  width: 176px;
}
.timeline-tools > .hint,
.matches > span {
  padding: 0 8px;
  white-space: nowrap;
}
.matches {
  display: flex;
  align-items: center;
}
`;var Qa=`.grid {
  /* A deep tree indents less, to leave room for its names. */
  --indent: clamp(4px, 10cqw / var(--deepest), 16px);
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
/* In a narrow column, it must fit on the two lines that a row has room for. */
.cell.reason:is(.forward, .backward) {
  padding-right: 0;
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label,
.kind-gathered .label {
  color: var(--muted);
  font-style: italic;
}
.kind-range .label,
.kind-function .label {
  font-style: italic;
}
.name .kind {
  flex: none;
  margin-right: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
}
.kind-range .kind {
  border-color: var(--accent);
  color: var(--accent);
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.cell.critical {
  isolation: isolate;
}
/* It lies behind the figure, so it keeps its room when the other bars give way. */
.held {
  position: absolute;
  inset: 5px auto 5px 6px;
  z-index: -1;
  width: calc(var(--share) * (100% - 8px));
  border-radius: 2px;
  background: color-mix(in srgb, var(--hot) 24%, transparent);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(
      to right,
      transparent 75%,
      var(--line) 0 calc(75% + 1px),
      transparent 0
    )
    0 0 / var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
/* The end of a path says more than its start. */
.label.path {
  direction: rtl;
}
[aria-expanded] .label {
  font-weight: 500;
}
/* It gets only the room that the label leaves. */
.class-name {
  flex: 1 1 0;
  max-width: max-content;
}
.rest {
  flex: none;
}
.class-name,
.rest {
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count,
.stands-out {
  flex: none;
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}
.stands-out {
  border-color: var(--hot);
  color: var(--text);
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
.header [role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.header .name [role="tooltip"] {
  right: auto;
  left: 0;
}
.header button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

[data-phase="forward"] .self {
  --colour: var(--forward);
}
[data-phase="backward"] .self {
  --colour: var(--backward);
}
[data-phase="recompute"] .self {
  --colour: var(--recompute);
}

/* Without bars, figures and titles line up on the right. */
.tight .fill {
  display: none;
}
.tight .cell:is(.self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-end;
}
.tight .cell.reason {
  line-height: 1;
  white-space: normal;
}
`;var Ja=`.divider {
  height: 18px;
  margin: 0 2px;
  border-left: 1px solid var(--line);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(200px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 6px 20px 2px;
}
.step-summary h1 {
  font-size: 20px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 14px;
}
.step-summary small {
  display: block;
  max-width: 50vw;
  overflow-wrap: anywhere;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
}
.step-time {
  margin: 0;
  font-size: 12px;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 10px;
  margin-top: 4px;
  border-radius: 4px;
}
.step-summary .legend {
  column-gap: 14px;
  margin-top: 5px;
  font-size: 12px;
}
.toolbar.tree-tools {
  padding-block: 4px;
}
.tree-tools .search {
  flex: 1 0 150px;
  max-width: 280px;
  margin-right: 4px;
}
.tree-tools .button {
  padding: 0 7px;
}
.tree-tools .pager input {
  width: 52px;
}
.step-summary + .verdict {
  padding: 2px 20px 0;
}
.step-summary ~ .notes {
  font-size: 12px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.earlier {
  padding: 6px 20px;
  border-top: 1px solid var(--line);
}
.earlier b {
  color: var(--text);
}
.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  container-type: inline-size;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
}
@media (width < 1000px) {
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var el=`#step-list,
#range-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: max-content;
  min-width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  padding-right: 12px;
  white-space: nowrap;
  accent-color: var(--accent);
}
#range {
  max-width: 180px;
}
#range-list {
  width: 340px;
  margin: 0;
  padding: 6px;
}
#range-list .search {
  width: auto;
  margin: 0 0 6px;
}
#range-list ul {
  max-height: 50vh;
  overflow: auto;
}
#range-list button {
  width: 100%;
  padding: 5px 8px;
  border-radius: 6px;
  text-align: left;
  overflow-wrap: anywhere;
}
#range-list button:hover {
  background: var(--hover);
}
#range-list [aria-current="true"] {
  background: var(--selected);
  color: var(--accent);
}
#range-list p:not(:empty) {
  padding: 5px 8px;
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 116px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}
.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar {
  gap: 8px 20px;
  padding-block: 5px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
/* The cycle's date is cut short, and then the names, so that the bar needs no second line. */
@media (width >= 1200px) {
  .top-bar {
    flex-wrap: nowrap;
    column-gap: 14px;
  }
  .top-bar > :is(.picker, .link, .switch) {
    flex: none;
  }
  .top-bar > .picker:has(#run, #worker) {
    flex-shrink: 1;
    min-width: 0;
  }
  .top-bar > .picker:has(#cycle) {
    flex: 1000 0 120px;
    min-width: 0;
    max-width: max-content;
  }
}
.as-recorded {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  white-space: nowrap;
}
.as-recorded.hint {
  cursor: help;
}
label.as-recorded,
.as-recorded input {
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}
.listing-error:not(:empty) {
  padding: 4px 20px;
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 36px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  gap: 10px;
  min-width: 0;
}
.subject > .link {
  flex: none;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set,
.select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
`;var tl=[Da,Ba,Ha,Ka,Ua,el,Wa,za,Ga,qa,Xa,Ya,Za,ja,Qa,Ja].join(`
`);function ol(){if(P){let o=matchMedia("(prefers-color-scheme: dark)"),n=()=>document.documentElement.classList.toggle("dark",o.matches);o.onchange=n,n();return}let{body:e}=we.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}O.requestAnimationFrame=e=>queueMicrotask(e);function np(){let e=document.createElement("style");e.textContent=tl,document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),ol(),an(r($a,{}),document.body.appendChild(document.createElement("main")))}P&&np();export{np as render};
