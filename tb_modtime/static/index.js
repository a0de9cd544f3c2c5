var R,ho,Er,fe,Ft,tt,go,Ye,bo,It,$t,Nr,We=Symbol.for("pv"),ot={},nt=[],Or=/^m(i|n|o|s|text|space)$/,_o=Array.isArray,xo=nt.slice,ke=Object.assign;function ve(e){e&&e.parentNode&&e.remove()}function Qe(e,t,o,r,i){var s={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:We,__v:i||++ho,__i:-1,__u:0};return!i&&R.vnode&&R.vnode(s),s}function v(e){return e.children}function Je(e,t){this.props=e,this.context=t,this.__g=0}function Ce(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ce(e.__,e.__i+1)}function mo(e){(8&e.__g||(e.__g|=8,fe.push(e),tt++))&&Ft==R.debounceRendering||((Ft=R.debounceRendering)||queueMicrotask)(yo)}function yo(){try{for(var e,t,o,r,i,s,a,l=1;fe.length;)if(R.__k&&R.__k(),fe.length>l&&fe.sort(go),e=fe.shift(),l=fe.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,s=[],a=[],(o=ke({constructor:We},t)).__v=t.__v+1,R.vnode&&R.vnode(o),Dt(i,o,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,s,r||Ce(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,Co(s,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(tt=fe.length)&&(Ft||queueMicrotask)(yo)}}function wo(e,t,o,r,i,s,a,l,c,u,p){var f,h,m,g,b,x,d,_=r.__k||nt;for(_o(t)||(t=[t]),c=Ar(o,t,_,c,x=t.length),f=0;f<x;f++)(m=o.__k[f])!=null&&(h=~m.__i&&_[m.__i]||ot,m.__i=f,d=Dt(e,m,h,i,s,a,l,c,u,p),g=m.__e,(h.ref!=m.ref||8&h.__u)&&(h.ref&&Bt(h.ref,null,m,h),m.ref&&p.push(m.ref,m.__c||g,m)),b=b||g,!(4&m.__u)||m.__v&&c&&c==h.__e&&typeof m.type=="function"?typeof m.type=="function"&&d!==void 0?c=d:g&&(c=g.nextSibling):c=vo(m,c,e,!h.__v),h.__&&(h.__=h.__e=null),m.__u&=-21);return o.__e=b,c}function Ar(e,t,o,r,i){var s,a,l,c,u,p,f,h,m,g=o.length,b=g,x=0,d=0,_=e.__k=Array(i);for(s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=_[s]=Qe(null,a):_o(a)?a=_[s]=Qe(v,{children:a}):a.constructor===We&&a.__b?a=_[s]=Qe(a.type,a.props,a.key,a.ref,a.__v):_[s]=a,c=s+x,a.__=e,a.__b=e.__b+1,l=null,~(u=a.__i=Lr(a,o,c,b))&&(b--,(l=o[u])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,u==c-1?x--:u==c+1?x++:u!=c&&(u>c?x--:x++,d=1)):(~u||(i>g?x--:i<g&&x++),typeof a.type!="function"&&(a.__u|=4))):_[s]=null;if(d){for(p=[],f=[],s=0;s<i;s++)if((a=_[s])&&16&a.__u){for(x=0,h=p.length;x<h;)p[m=x+h>>1]<a.__i?x=m+1:h=m;p[x]=a.__i,f[s]=x+1}for(x=p.length;s--;)f[s]&&(f[s]==x?x--:_[s].__u|=4)}if(b)for(s=0;s<g;s++)!(l=o[s])||2&l.__u||(l.__e==r&&(r=Ce(l)),Ht(l,l));return r}function vo(e,t,o,r){var i,s,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(s=0;s<i.length;s++)(a=i[s])&&(a.__=e,t=vo(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=Ce(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Lr(e,t,o,r){var i,s=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&s==null||c&&s==l.key&&a==l.type)return o;if(r>(c?1:0)){for(i=o-1;i>=0;i--)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i;for(i=o+1;i<t.length;i++)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i}return-1}function fo(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function Ze(e,t,o,r,i){var s,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||fo(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||fo(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=$t[t]||($t[t]=Fr(t)),(e.__a||(e.__a={}))[t]=It,s=t!=(t=t.replace(bo,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Fr(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Ye]==null)t[Ye]=It++;else if(t[Ye]<this.__a[e])return;return o(R.event?R.event(t):t)}}}function Dt(e,t,o,r,i,s,a,l,c,u){var p,f,h,m,g,b,x,d,_,y,k,M,z,le,ee,Xe,Y,te,Q=t.type;if(t.constructor!==We)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(t.__u|=c,f=s=[],p.nodeType==8?l=et(p,s):s.push(p),l=s[0]||l),(p=R.__b)&&p(t);e:if(typeof Q=="function"){h=a.length;try{if(d=t.props,_=(p=Q.prototype)&&p.render,y=(p=Q.contextType)&&r[p.__c],k=p?y?y.props.value:p.__:r,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(_?t.__c=m=new Q(d,k):(t.__c=m=new Je(d,k),m.constructor=Q,m.render=Ir),y&&y.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),_&&(m.__s||(m.__s=m.state),Q.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=ke({},m.__s)),ke(m.__s,Q.getDerivedStateFromProps(d,m.__s)))),g=m.props,b=m.state,m.__v=t,o.__c){if(d!==g&&_&&!Q.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(d,k),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(d,m.__s,k)===!1){t.__v!=o.__v&&(m.props=d,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(K){K&&(K.__=t)}),nt.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),l=Ce(o);break e}m.componentWillUpdate&&m.componentWillUpdate(d,m.__s,k),_&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(g,b,x)})}else _&&!Q.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),_&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=k,m.props=d,m.__P=e,m.__g&=-5,M=R.__r,z=_?1:25;do m.__g&=-9,M&&M(t),p=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--z);_&&(nt.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=ke({},r,m.getChildContext())),_&&o.__c&&m.getSnapshotBeforeUpdate&&(x=m.getSnapshotBeforeUpdate(g,b)),le=p&&p.type===v&&p.key==null?p.props.children:p,d.__P&&(p=l,i=(e=d.__P).namespaceURI,c=s=null,o.props&&o.props.__P!=e&&(o.__k.some(function(K){K&&Ht(K,K)}),o.__k=null),l=o.__k&&Ce(o,0)),l=wo(e,le,t,o,r,i,s,a,l,c,u),d.__P&&(t.__e=null,l=p),t.__u&=-161,f&&f.some(ve),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(K){if(a.length=h,t.__v=null,c||s)if(K&&K.then){if(t.__u|=128|c,s){for(~(Y=s.indexOf(l||void 0))||(Y=s.length);(te=s[Y-1])&&te.nodeType==8;)Y--;for(;Y<s.length;Y++)if(te=s[Y])if(s[Y]=null,ee){if(te==Xe)break}else{if(te.nodeType!=8)break;te.data.startsWith("$s")&&(Xe=et(ee=te))}}if(!ee){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;ee=l}(p=et(ee=t.__c.__z||(t.__c.__z=ee)))?(t.__e=ee,l=p):t.__e=l,l=l&&l.nextSibling}else s&&s.some(ve);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Ue){Ue&&(Ue.__=t)}),K&&K.then||ko(t),(p=o.__c)&&p.__v!=t&&((t.__c=p).__v=t),R.__e(K,t,o)}}else l=t.__e=$r(o.__e,t,o,r,i,s,a,c,u,e);return(p=R.diffed)&&p(t),l}function et(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function ko(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ko))}function Co(e,t,o){for(var r=0;r<o.length;)Bt(o[r++],o[r++],o[r++]);R.__c&&R.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){R.__e(s,i.__v)}})}function $r(e,t,o,r,i,s,a,l,c,u){var p,f,h,m,g,b,x,d,_=o.props||ot,y=t.props,k=t.type;if(k=="svg"?i="http://www.w3.org/2000/svg":k=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((g=s[p])&&(k?g.localName==k:g.nodeType==3)){e=g,s[p]=null;break}}if(!e){if(d=u.ownerDocument||document,!k)return d.createTextNode(y);e=d.createElementNS(i,k,y.is?y:u),l&&(R.__m&&R.__m(t,s),l=!1),s=null}if(k){if(u=k=="template"&&e.content||e,s=k=="textarea"&&y.defaultValue!=null?null:s&&xo.call(u.childNodes),!l&&s)for(_={},p=0;p<e.attributes.length;p++)_[(g=e.attributes[p]).name]=g.value;for(p in _)g=_[p],p=="dangerouslySetInnerHTML"?h=g:p=="children"||p in y||p=="value"&&"defaultValue"in y||p=="checked"&&"defaultChecked"in y||Ze(e,p,null,g,i);for(p in y)g=y[p],p=="children"?m=g:p=="dangerouslySetInnerHTML"?f=g:p=="value"?b=g:p=="checked"?x=g:l&&typeof g!="function"||_[p]===g||Ze(e,p,g,_[p],i);f?(l||h&&(f.__html==h.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Or.test(k))&&(i="http://www.w3.org/1999/xhtml"),wo(u,m,t,o,r,i,s,a,s?s[0]:o.__k&&Ce(o,0),l,c),s&&s.some(ve)),l&&k!="textarea"||(p="value",k=="progress"&&b==null?e.removeAttribute(p):b==null||b===e[p]&&(k!="progress"||b)||Ze(e,p,b,_[p],i),p="checked",x!=null&&x!=e[p]&&Ze(e,p,x,_[p],i))}else _===y||l&&e.data==y||(e.data=y);return e}function Bt(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){R.__e(i,o)}}function Ht(e,t,o){var r,i,s,a;if(R.unmount&&R.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Bt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){R.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Ht(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(i=et(r,s=[]))&&(r==e.__e&&s.some(ve),ve(i),ve(r)),ve(e.__e)),e.__e=e.__c=e.__=null}function Ir(e,t,o){return this.constructor(e,o)}function Ro(e,t){var o,r,i,s;R.__&&R.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=Qe(v,{children:[e]}),i=[],s=[],Dt(t,t.__k,r||ot,ot,t.namespaceURI,r?null:t.firstChild?xo.call(t.childNodes):null,i,r?r.__e:t.firstChild,o,s),Co(i,t.__k,s),t.__k.props.children=null}R={__e:function(e,t,o,r){for(var i,s,a;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(l){e=l}}throw tt=0,e}},ho=0,Er=function(e){return e!=null&&e.constructor===We},Je.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=ke({},this.state)),typeof e=="function"&&(e=e(ke({},o),this.props)),e&&(ke(o,e),this.__v&&(t&&this.__k.push(t),mo(this)))},Je.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),mo(this))},Je.prototype.render=v,fe=[],tt=0,go=function(e,t){return e.__v.__b-t.__v.__b},Ye=Symbol(),bo=/(PointerCapture)$|Capture$/i,It=0,$t={},Nr=0;var Ao,G,To,Ut=Object.is,Ve=0,Lo=[],rt=[],B=R,So=B.__r,Po=B.diffed,Mo=B.__c,Eo=B.unmount;function st(e){var t=Ao++;B.__h&&B.__h(G,t,Ve||e),Ve=0;var o=G.__H||(G.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function T(e){return Ve=1,Dr($o,e)}function Dr(e,t,o){var r,i=st(2);return i.t=e,i.__c||(i.__=[o?o(t):$o(void 0,t),function(s){var a=(i.__N||i.__)[0],l=i.t(a,s);Ut(a,l)||(i.__N=[l,i.__[1]],i.__c.setState({}))}],i.__c=G,G.__f||(G.__f=!0,G.shouldComponentUpdate=(r=G.shouldComponentUpdate,function(s,a,l){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=s;if(c.__.some(function(h){h.__N&&(u=!0,Ut(h.__[0],h.__N[0])||(p=!0))}),r){var f=r.call(this,s,a,l);return u?f||p:f}return!u||p}))),i.__}function D(e,t){var o=st(3);!B.__s&&Wt(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,G.__H.__h.push(o))}function Re(e,t){var o=st(4);!B.__s&&Wt(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,G.__h.push(o))}function $(e){return Ve=5,P(function(){return{current:e}},[])}function P(e,t){var o=st(7);return Wt(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Ge(e,t){return Ve=8,P(function(){return e},t)}function Fo(e){for(var t,o=[],r=function(){try{Ke(t)}catch(i){e?B.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},o.push(t))}};t=rt.shift();)r();rt=o}function Br(){var e;do for(Fo(1);e=Lo.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ke),t.__h.some(zt),t.__h=[]}catch(o){t.__h=[],B.__e(o,e.__v)}}while(rt.length)}B.__k=Fo,B.__r=function(e){So&&So(e);var t=e.__c,o=t.__H;o&&(G==t?t.__h=[]:(o.__h.some(Ke),o.__h.some(zt)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),G=t,Ao=0},B.diffed=function(e){Po&&Po(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Oo(Lo.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),G=null},B.__c=function(e,t){t.some(function(o){try{o.__h.some(Ke),o.__h=o.__h.filter(function(r){return!r.__||zt(r)})}catch(r){o.__h=[function(){throw r}]}}),Mo&&Mo(e,t)},B.unmount=function(e){Eo&&Eo(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}i.__P=o,Oo(rt.push(i))}else Ke(i)}catch(s){t=s}}),r.__H=void 0,t&&B.__e(t,r.__v))};var No=typeof requestAnimationFrame=="function";function Hr(e){var t=function(){clearTimeout(o),No&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=No&&requestAnimationFrame(t)}function Oo(e){e!=1&&To==B.requestAnimationFrame||((To=B.requestAnimationFrame)||Hr)(Br)}function Ke(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function zt(e){e.__c=e.__()}function Wt(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!Ut(o,e[r])})}function $o(e,t){return typeof t=="function"?t(e):t}var N=["forward","backward","recompute","communication"],Me=["host","device"];var Ee=["operator","range","optimizer","dataloader","runtime","kernel","copy"],Io=["name","shape","module","site"];var Ur=["flops","host_us","device_us","counted_host_us","counted_device_us"];function Do(e,t){return N.some(o=>e[o].flops===null)?null:zo(o=>Uo(r=>(e[o][r]??0)/t))}function Bo(e){return!e.length||e.includes(null)?null:zo(t=>Ho(e.map(o=>o[t])))}function it(e,t=N){return e&&Ho(t.map(o=>e[o]))}function at(e){let t=e?.counted_device_us?"device":"host",o=e?.[`${t}_us`];if(!e?.flops||!o)return null;let r=Math.min(e[`counted_${t}_us`]/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:r}}function Ho(e){return Uo(t=>e.reduce((o,r)=>o+r[t],0))}function Uo(e){return Object.fromEntries(Ur.map(t=>[t,e(t)]))}function zo(e){return Object.fromEntries(N.map(t=>[t,e(t)]))}var ce=[...N,"total","self","calls","parameters","flops","rate","covered"],oe="outside:",Vt=Object.fromEntries(ce.map(e=>[e,null]));function Wo(e,t){let o=[],r=new Map;for(let[i,s]of e.modules.entries()){let a=Do(s,e.steps.length),l={key:s.path,kind:"module",label:s.name,path:s.path,className:s.class,members:[i],figures:{...zr(s,t,e.steps.length),...Vo(a)},work:a,reasons:s.reasons,children:[]};r.set(s.path,l),(r.get(s.parent)?.children??o).push(l)}return o}function Ko(e,t){let o=(i,s,a,l=[])=>({key:oe+i,kind:"outside",label:s,path:s,className:null,members:[],figures:{...Vt,total:a},work:null,reasons:{},children:l}),r=e.outside.map(i=>o(i.name,i.name,(i[`${t}_us`]??0)/e.steps.length)).filter(i=>i.figures.total);return o("","Outside modules",he(r).total??0,r)}function lt(e,t){return(e.total[`${t}_us`]??0)/e.steps.length}function he(e){let t={...Vt};for(let o of ce)t[o]=Kt(e.map(r=>r.figures[o]));return{...t,...Vo(qe(e))}}function qe(e){return Bo(e.filter(t=>t.figures.total!==null).map(t=>t.work))}function ct(e){let t=N.filter(r=>e.every(i=>i.reasons[r])),o=e.find(r=>!r.reasons.forward)??e[0];return Object.fromEntries(t.map(r=>[r,o?.reasons[r]]))}function Te(e,t){for(let o of e)t(o)!==!1&&Te(o.children,t)}function ne(e,t){for(let o of e){if(o.key===t)return[o];let r=ne(o.children,t);if(r.length)return[o,...r]}return[]}function zr(e,t,o){let r=s=>s===null?null:s/o,i=s=>r(e[s][`${t}_us`]);return{...Vt,forward:i("forward"),backward:i("backward"),recompute:i("recompute"),communication:i("communication"),total:Kt(N.map(i)),self:r(Kt(N.map(s=>e[s][`${t}_self_us`]))),calls:r(e.calls),parameters:e.parameters}}function Vo(e){let t=it(e),o=at(t);return{flops:t&&t.flops,rate:o&&o.perSecond,covered:o&&100*o.covered}}function Kt(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}var Go="",qo={rows:new Map,subtrees:new Map};function pt(e,t,o){let r=new Map(e.rows);for(let i of t)r.set(i.key,o);return{...e,rows:r}}function jo(e,t,o){let[r,i]=[new Map(e.rows),new Map(e.subtrees)];return Te([t],s=>{r.delete(s.key),i.delete(s.key)}),{rows:r,subtrees:i.set(t.key,o)}}function Xo(e){return{rows:new Map,subtrees:new Map([[Go,e]])}}function Gt(e){let t=r=>r.figures.total??0;if(!e.length)return[];let o=e.reduce((r,i)=>t(i)>t(r)?i:r);return[o.key,...t(o)?Gt(o.children):[]]}function Zo(e,t,o){let r=[],i=(s,a,l)=>s.forEach((c,u)=>{let p=t.subtrees.get(c.key)??l,f=t.rows.get(c.key)??p??o.has(c.key),h={node:c,level:(a?.level??0)+1,position:u+1,siblings:s.length,isOpen:f&&c.children.length>0,parent:a};r.push(h),h.isOpen&&i(c.children,h,p)});return i(e,void 0,t.subtrees.get(Go)),r}function ut({rows:e,subtrees:t}){let o=(r,i,s)=>[...r].map(([a,l])=>`${l?i:s}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function dt(e){let[t,o]=[new Map,new Map];for(let r of e.split(",").filter(i=>/^[oc]:/i.test(i))){let i=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(/^[oc]/.test(r)?t:o).set(i,/^o/i.test(r))}return{rows:t,subtrees:o}}function Yo(e,t){let o={headings:[],lanes:[],height:38};for(let{label:r,module_lanes:i,call_lanes:s}of e){let a=t.has(r);o.headings.push({label:r,top:o.height,isClosed:a}),o.height+=24;for(let l=0;l<i+s;l++){let c=!a||l===i;l&&l===i&&!a&&(o.height+=4),o.lanes.push({top:o.height,isModules:l<i,isShown:c}),a||(o.height+=17)}a&&(o.height+=17),o.height+=4}return o}function Qo([e,t],o,r,i){let s=Math.max((t-e)*o,.05),a=e+(t-e-s)*r;return ft([a,a+s],i)}function Jo([e,t],o,r){let i=(t-e)*o;return ft([e+i,t+i],r)}function X([e,t],o){let r=Math.max((t-e)*o,(.05-t+e)/2);return[e-r,t+r]}function mt([e,t],o){let r=(t-e)*110/o,i=Math.floor(Math.log10(r)),s=[1,2,5,10].map(c=>c*10**i).find(c=>c>=r);if(!s||!Number.isFinite(s))return[];let a=Math.max(3-Math.floor(Math.log10(s)+1e-9),0),l=Math.max(Math.ceil(e/s),0);return Array.from({length:Math.max(Math.floor(t/s)-l+1,0)},(c,u)=>{let p=(l+u)*s;return{us:p,label:`${(p/1e3).toFixed(a)} ms`}})}function en(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}function ft([e,t],[o,r]){let i=Math.min(t-e,r-o),s=Math.min(Math.max(e,o),r-i);return[s,s+i]}var Ne=["tree","overview","ops","kernels","calls","memory","flame","timeline"],Wr=["modules","live","operators"];function tn(e,t){let o=(...r)=>r.some(i=>i in t&&t[i]!==e[i]);return{...e,...o("page","memoryTable")&&{filter:"",tableSort:""},...o("selected","phase")&&{offset:0},..."steps"in t&&{offset:0,range:null,moment:null},...e.recording&&o("recording")&&{device:""},...t}}var qt="p.modtime.";function jt(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=l=>t.get(qt+l)??"",r=(l,c)=>l.find(u=>u===o(c)),i=l=>Ee.filter(c=>o(l).split(",").includes(c)),s=l=>/^\d{1,13}(\.\d+)?$/.test(o(l))?Number(o(l)):null,a=r(ce,"sort");return{recording:o("recording"),steps:o("steps"),clock:r(Me,"clock")??null,sort:a?{by:a,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",fold:o("fold")==="1",expansion:dt(o("open")),searchExpansion:dt(o("searchOpen")),classExpansion:dt(o("classOpen")),selected:o("selected"),phase:r(N,"phase")??null,page:r(Ne,"view")??"tree",hidesDetails:o("details")==="0",groupBy:r(Io,"groupBy")??"name",kinds:i("kinds"),callKinds:i("callKinds"),filter:o("filter"),tableSort:o("tableSort"),offset:Math.floor(s("offset")??0),range:en(o("range")),device:o("device"),memoryTable:r(Wr,"memory")??"modules",moment:s("moment"),peak:s("peak")||null}}function on(e,t){let o={recording:t.recording,steps:t.steps,clock:t.clock,sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",fold:t.fold&&"1",open:ut(t.expansion),searchOpen:ut(t.searchExpansion),classOpen:ut(t.classExpansion),selected:t.selected,phase:t.phase,view:t.page!=="tree"&&t.page,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,offset:t.offset>0&&String(t.offset),range:t.range?.map(s=>s.toFixed(3)).join(),device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,moment:t.moment?.toFixed(3),peak:t.peak?.toString()},r=(e.slice(1)||"modtime").split("&").filter(s=>!s.startsWith(qt)),i=Object.entries(o).flatMap(([s,a])=>a?[new URLSearchParams({[qt+s]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...i].join("&")}`}var Kr=300,nn=-1/0;function rn(){let{body:e}=parent.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}function sn(){let[e,t]=T(0),o=Ge(()=>t(r=>r+1),[]);return D(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function an(){let[e,t]=T(()=>jt(parent.location.hash));return D(()=>{let o=()=>je()&&t(jt(parent.location.hash));return parent.addEventListener("hashchange",o),()=>parent.removeEventListener("hashchange",o)},[]),D(()=>{let r=setTimeout(()=>{if(!je())return;let{history:i,location:s}=parent,a=on(s.hash,e);i.replaceState(i.state,"",s.pathname+s.search+a),nn=performance.now()},nn+Kr-performance.now());return()=>clearTimeout(r)},[e]),[e,Ge(o=>t(r=>tn(r,o)),[])]}function je(){return/^#?(modtime)?(&|$)/.test(parent.location.hash)}function ln(e){D(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&je()&&e(o)};return window.addEventListener("keydown",e),parent!==window&&parent.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),parent.removeEventListener("keydown",t)}},[e])}var cn=`:root {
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
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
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
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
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
  --colour: var(--recompute);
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
`;var pn=`.canvas {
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
.picked .button,
.finding .button {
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
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:hover {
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
.figures {
  display: grid;
  grid-template-columns: 74px 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
}

.overview {
  flex: 1;
  overflow: auto;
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
.columns .notes,
.detail .notes {
  padding: 4px 0 0;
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

.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var un=`.button {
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
.divider {
  height: 18px;
  margin: 0 6px;
  border-left: 1px solid var(--line);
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
#step-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: 180px;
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
  accent-color: var(--accent);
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
  grid-template-columns: 100px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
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
`;var dn=`.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  min-width: 0;
  container-type: inline-size;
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
:is(.detail, .columns) .notice {
  padding: 20px 0;
  font-size: 13px;
}
:is(.detail, .columns) .notice h1 {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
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
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var mn=`.grid {
  --time-width: minmax(116px, 0.3fr);
  --forward-width: var(--time-width);
  --backward-width: var(--time-width);
  --recompute-width: var(--time-width);
  --communication-width: var(--time-width);
  --total-width: 84px;
  --self-width: var(--time-width);
  --share-width: minmax(120px, 0.42fr);
  --calls-width: 56px;
  --parameters-width: 76px;
  --flops-width: 68px;
  --rate-width: 68px;
  --covered-width: 68px;
  --utilisation-width: 68px;
  --indent: 16px;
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
  grid-template-columns: minmax(240px, 1fr) var(--columns);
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
  padding-right: 16px;
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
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
  background: linear-gradient(to right, transparent 12px, var(--line) 0 13px, transparent 0) 0 0 /
    var(--indent);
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
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
[aria-expanded] .label {
  font-weight: 500;
}
.class-name {
  flex-shrink: 1000;
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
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
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
[role="tooltip"] {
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
.name [role="tooltip"],
.share [role="tooltip"] {
  right: auto;
  left: 0;
}
button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

/* A chosen phase is what the other views are about, so its cell in the selected row is marked. */
[data-phase="forward"] [aria-selected="true"] .forward,
[data-phase="backward"] [aria-selected="true"] .backward,
[data-phase="recompute"] [aria-selected="true"] .recompute,
[data-phase="communication"] [aria-selected="true"] .communication {
  box-shadow: inset 0 -2px var(--colour);
}

/* The bars give way when the figures need the room. */
@container (width < 940px) {
  .grid {
    --time-width: minmax(76px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .fill,
  .cell .phase-bar {
    display: none;
  }
  .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
@container (width < 1160px) {
  .grid.wide {
    --time-width: minmax(80px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .wide .fill,
  .wide .cell .phase-bar {
    display: none;
  }
  .wide .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
@container (width < 1440px) {
  .grid.wider {
    --time-width: minmax(80px, 0.1fr);
    --communication-width: 108px;
  }
  .wider .fill {
    display: none;
  }
  .wider .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
`;var fn=`.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.top-bar {
  gap: 8px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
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
  height: 42px;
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
  min-width: 0;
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
select.is-set {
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
.warning {
  color: var(--danger);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(280px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 14px 20px 6px;
}
.step-summary h1 {
  font-size: 26px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 16px;
}
.step-summary small {
  display: block;
  color: var(--muted);
  font-size: 13px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 12px;
  margin-top: 8px;
  border-radius: 4px;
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

.notes {
  gap: 2px 24px;
  padding-block: 6px 0;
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
.notice :is(h1, h2) {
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
.loading h1 {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
`;var hn=`.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"] {
  opacity: 0.5;
  transition: opacity 0s 250ms;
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
.empty {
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
  width: 100%;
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
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: min(440px, 30cqw);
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
  max-width: 22cqw;
}
.clipped.path {
  direction: rtl;
}
[aria-label="Calls"] .clipped {
  max-width: 15cqw;
}
.table [aria-label="Calls"] tbody th button {
  max-width: calc(27cqw - var(--depth) * 10px);
}
[aria-label="Kernels"] .clipped {
  max-width: 10.5cqw;
}
.table [aria-label="Kernels"] tbody th button {
  max-width: 21cqw;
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
.opened code:empty {
  display: none;
}
.launches,
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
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
`;var Qr=Symbol.for("pv"),Jr=0;function n(e,t,o,r,i,s){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var u={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Qr,__v:--Jr,__i:-1,__u:0};return(i||s)&&(u.__source=i,u.__self=s),R.vnode&&R.vnode(u),u}var es={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",close:"M4 4l8 8M12 4l-8 8"};function O({name:e}){return n("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:n("path",{d:es[e]})})}function C({label:e,icon:t,shortcut:o,isPressed:r,disabled:i,onClick:s}){return n("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":r,disabled:i,onClick:s,children:[t&&n(O,{name:t}),e]})}var ts=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),os=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),ns=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),rs=["",..."kMGTPE"].map((e,t)=>[e,1e3**t]);function W(e){return e?gt(e,ts):{number:"0",unit:""}}function S(e){let{number:t,unit:o}=W(e);return`${t} ${o}`.trim()}function Xt(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=gt(Math.abs(e),ns);return{number:e<0?`-${t}`:t,unit:o}}function pe(e){let{number:t,unit:o}=Xt(e);return`${t} ${o}`.trim()}function ht(e){return e<999.5?{number:e.toFixed(0),unit:""}:gt(e,rs)}function Zt(e){return`${ht(e).number} ${ht(e).unit}`}function Se(e){return e>1?`per step, mean of ${re(e,"step")}`:""}function ue(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function Z(e){return e.charAt(0).toUpperCase()+e.slice(1)}function gn(e){return e<1e3?{number:String(e),unit:""}:gt(e,os)}function de(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function q(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function re(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function Oe(e){let t=new Set(e),o=e.filter(r=>!t.has(r+1));return e.filter(r=>!t.has(r-1)).map((r,i)=>r===o[i]?r:`${r}-${o[i]}`).join(",")}function w(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function gt(e,t){let[o,r]=t.find(([,s])=>e/s<999.5)??t.at(-1),i=e/r;return{number:i.toFixed(i<9.995?2:i<99.95?1:0),unit:o}}var ss=`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;function Yt({fraction:e}){return n("progress",{"aria-label":"Reading the trace",value:e??0})}function Ae({progress:e}){if(e===void 0)return n("div",{class:"notice loading",children:n("h1",{children:"Loading\u2026"})});let t=e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026";return n("div",{class:"notice loading",children:[n(Yt,{fraction:e}),n("h1",{children:t})]})}function Pe({title:e,message:t,children:o}){return n("div",{class:"notice",role:"alert",children:[n("h1",{children:e}),n("p",{class:"cause",children:w(t)}),n("div",{children:o})]})}function bn({folders:e}){return n("div",{class:"notice",children:[n("h1",{children:"No traces yet"}),n("p",{children:["There are none in ",n("code",{children:w(e.join(", "))}),". These three lines record one:"]}),n("pre",{children:ss}),n("p",{children:["Point the handler at that folder, and the trace will appear here. To see an example first, run ",n("code",{children:"modtime demo"}),"."]})]})}function _n(e){return Qt("recordings",{},e,()=>{})}function xn(e,t,o,r){return Qt("tree",{recording:e,steps:t,wait:"0.4"},o,r)}function yn(e,t,o,r){return Qt(e,{...t,wait:"0.4"},o,r)}async function Qt(e,t,o,r){for(;;){let i=await fetch(`${e}?${new URLSearchParams(t)}`,{signal:o}).catch(()=>{throw new Error("TensorBoard does not answer. Is it still running?")});if(!i.ok){let a=await i.json().catch(()=>({}));throw new Error(a.error??`TensorBoard answered with status ${i.status}.`)}let s=await i.json();if(i.status!==202)return s;r(s.progress)}}function Le(e,t){let[o,r]=T({isLoading:!0});return D(()=>{let i=new AbortController,s=a=>{i.signal.aborted||r(({data:l})=>({data:l,...a}))};return s({isLoading:!0}),e(i.signal,a=>s({isLoading:!0,progress:a})).then(a=>s({isLoading:!1,data:a}),a=>s({isLoading:!1,error:a.message})),()=>i.abort()},t),o}var is=5e3,as=12e4,ls=50;function wn(){let[e,t]=sn(),{data:o,error:r,isLoading:i}=Le(_n,[e]),s=$(0);return D(()=>{if(i)return void(s.current=performance.now());let a=ls*(performance.now()-s.current),c=setInterval(()=>!document.hidden&&je()&&t(),Math.min(Math.max(a,is),as));return()=>clearInterval(c)},[i]),{listing:o,error:r,reload:t}}function vn({clock:e,hasDevice:t,onChoose:o}){return n("div",{class:"switch",role:"group","aria-label":"Clock",children:[n("button",{type:"button","aria-pressed":e==="device",disabled:!t,title:t?"Time of the GPU's kernels, copies and sets (d)":"device time not recorded: add ProfilerActivity.CUDA",onClick:()=>o("device"),children:"Device"}),n("button",{type:"button","aria-pressed":e==="host",title:"Wall time on the CPU (d)",onClick:()=>o("host"),children:"Host"})]})}function kn(e,t,o){let r=new Map,i=a=>+(a===t||o==="worker"&&a.cycle===t.cycle),s=(a,l)=>i(a)-i(l)||a.written_ms-l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=r.get(a[o]);(!l||s(a,l)>0)&&r.set(a[o],a)}return[...r.values()]}var cs=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],ps=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Cn({all:e,current:t,onChoose:o}){return n(v,{children:cs.map(([r,i])=>{let s=kn(e,t,r);return n("div",{class:"picker",children:[n("label",{for:r,children:i}),n("select",{id:r,value:t.id,onChange:a=>o(s[a.currentTarget.selectedIndex]),children:s.map(a=>n("option",{value:a.id,children:r==="cycle"?`${a.cycle} \xB7 ${ps.format(a.written_ms)}`:w(a[r])},a.id))})]},r)})})}function Rn({all:e,shown:t,onChoose:o}){let[r,i]=T(t);D(()=>i(t),[t]);let s=$(null),a=u=>{i(u),o(Oe(u))},l=u=>{let{left:p,bottom:f}=s.current.getBoundingClientRect();Object.assign(u.style,{left:`${p}px`,top:`${f+4}px`})},c=Oe(r).replaceAll("-","\u2013").replaceAll(",",", ");return n("div",{class:"picker",children:[n("label",{for:"steps",children:"Steps"}),n("button",{id:"steps",ref:s,type:"button",class:"select",popovertarget:"step-list",children:r.length===e.length&&e.length>1?`All (${c})`:c}),n("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:u=>l(u.currentTarget),children:[n(C,{label:"All steps",onClick:()=>a(e)}),e.map(u=>n("div",{children:[n("label",{children:[n("input",{type:"checkbox",checked:r.includes(u),disabled:r.length===1&&r[0]===u,onChange:()=>a(e.filter(p=>r.includes(p)!==(p===u)))}),"Step ",u]}),n("button",{type:"button",class:"link","aria-label":`Only step ${u}`,onClick:()=>a([u]),children:"Only"})]},u))]})]})}function j(e,t,o){return{id:e,figure:e==="share"?"total":e==="utilisation"?"rate":e,title:t,definition:o}}var Jt=[j("forward","Forward","Time inside the module's forward calls, children included."),j("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),j("recompute","Recompute","Forward calls that checkpointing ran again during backward."),j("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),j("total","Total","Forward, backward, recompute and communication together."),j("self","Self","The part of the total that belongs to none of the module's children."),j("share","Share of step","The total as a share of the whole step, coloured by phase."),j("calls","Calls","Forward calls per step. Recomputation does not count."),j("parameters","Params","Parameters, children included. Within a module, tied ones count once."),j("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),j("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),j("covered","Covered","The share of that time spent in the operators that are counted."),j("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")];function Tn(e,t,o){return Jt.filter(({id:r})=>r==="recompute"||r==="communication"?!!e[r]:r==="flops"||r==="rate"||r==="covered"?t:r==="utilisation"?t&&o:r==="share"||r==="total"||e[r]!==null)}var us=[[["[","]"],"Previous or next view"],[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Switch between device and host"],[["?"],"Show this help"]],bt=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],_t=[[["/"],"Filter by name"]],Sn=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]],ds={tree:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the row's subtree"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]],overview:[],ops:[...bt,..._t],kernels:[...bt,..._t],calls:[...bt,[[",","."],"Previous or next page"]],memory:[...bt,..._t,...Sn,[[",","."],"An earlier or later moment"]],flame:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],..._t],timeline:[...Sn,[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"]]};function Pn({dialog:e,page:t}){return n("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[n("form",{method:"dialog",children:n("button",{class:"button","aria-label":"Close",children:n(O,{name:"close"})})}),n("section",{children:[n("h2",{children:"Keys"}),n("dl",{children:[...ds[t],...us].map(([o,r])=>n("div",{children:[n("dt",{children:o.map(i=>n("kbd",{children:i},i))}),n("dd",{children:r})]},r))})]}),n("section",{children:[n("h2",{children:"Figures"}),n("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU. Point at a column's header for its definition."}),n("dl",{children:(t==="tree"?Jt:[]).map(({title:o,definition:r})=>n("div",{children:[n("dt",{children:o}),n("dd",{children:r})]},o))})]})]})}var Mn={tree:"Tree",overview:"Overview",ops:"Operators",kernels:"Kernels",calls:"Calls",memory:"Memory",flame:"Flame graph",timeline:"Timeline"};function En({context:{view:e,update:t,selected:o},phases:r,onHelp:i}){return n("div",{class:"view-bar",children:[n("nav",{"aria-label":"Views",children:Ne.map(s=>n("button",{type:"button","aria-current":s===e.page?"page":void 0,onClick:()=>t({page:s}),children:Mn[s]},s))}),e.page!=="tree"&&n("h1",{class:"unseen",children:Mn[e.page]}),n("div",{class:"subject",children:o&&n("span",{class:"chip",children:[n("span",{children:n("bdi",{children:w(o.path)})}),n("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${w(o.path)}`,onClick:()=>t({selected:""}),children:n(O,{name:"close"})})]})}),n("select",{"aria-label":"Phase",title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:s=>t({phase:r[s.currentTarget.selectedIndex]}),children:r.map(s=>n("option",{value:s??"",children:s?Z(s):"All phases"},s))}),n(C,{label:"Help",icon:"info",shortcut:"?",onClick:i})]})}var eo=/^(|.*\D)(\d+)$/s;function ms(e){return e.label.startsWith(`${e.className}_`)}function to(e){let t=fs(),o=(i,s)=>{let[a,l]=[eo.exec(i.label),eo.exec(s.label)];return!a||!l||a[1]!==l[1]||l[1]&&!s.children.length||s.figures.parameters===null&&!s.children.length?!1:Number(l[2])===Number(a[2])+1&&t(i)===t(s)},r=(i,s)=>{let a=[];for(let l of i){let c=a.at(-1);c&&o(c.at(-1),l)?c.push(l):a.push([l])}return a.map(l=>{let c=l.length>1?hs(l,s):l[0];return{...c,children:r(c.children,c)}})};return r(e)}function fs(){let e=new Map,t=new Map,o=r=>{if(!t.has(r)){let i=r.children.map(a=>[ms(a)?"":a.label,o(a)]),s=JSON.stringify([r.className,r.figures.parameters,i]);e.has(s)||e.set(s,e.size),t.set(r,e.get(s))}return t.get(r)};return o}function hs(e,t){let o=`${e[0].label}\u2013${eo.exec(e.at(-1).label)[2]}`;return{...Nn(e,t?`${t.path}.${o}`:o),label:t&&/^\d/.test(o)?`${t.label}.${o}`:o}}function Nn(e,t){let o=e[0],r=e.every(i=>i.label===o.label);return{key:t,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:t,className:o.className,count:e.length*(o.count??1),members:e.flatMap(i=>i.members),figures:he(e),work:qe(e),reasons:ct(e),children:o.children.map((i,s)=>Nn(e.map(a=>a.children[s]),`${t}.${i.label}`))}}function On(e){let t=new Map,o=new Set,r=i=>{let s=i.className??"unknown class";t.has(s)||t.set(s,{all:[],outermost:[]});let a=t.get(s),l=!o.has(s);a.all.push(i),l&&a.outermost.push(i),o.add(s),i.children.forEach(r),l&&o.delete(s)};return e.forEach(r),[...t].map(([i,{all:s,outermost:a}])=>{let{self:l,calls:c}=he(s);return{key:`class:${i}`,kind:"class",label:i,path:i,className:null,count:s.reduce((u,p)=>u+(p.count??1),0),members:s.flatMap(u=>u.members),figures:{...he(a),self:l,calls:c},work:qe(a),reasons:ct(a),children:s.map(u=>({...u,label:u.path,className:null,children:[]}))}})}function An(e,t){let o=t.toLowerCase(),r=new Set,i=0,s=(l,c)=>l.flatMap(u=>{let p=s(u.children,!1),f=gs(u,o);return f&&(i+=1),p.length?(r.add(u.key),[f&&!c?u:{...u,children:p}]):f?[u]:[]});return{nodes:s(e,!0),ancestors:r,matches:i}}function gs(e,t){let o=e.path.toLowerCase(),r=o.lastIndexOf(t);return r>=0&&r+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function xt(e,t){if(!t)return e;let o=({figures:r})=>{let i=r[t.by];return i===null?Number.MAX_VALUE:t.ascending?i:-i};return e.map(r=>({...r,children:xt(r.children,t)})).sort((r,i)=>o(r)-o(i))}function Ln(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function yt(e,t,o){let r=o.search.trim(),i=ne(e,o.focus),s=i.length||!o.fold?i:ne(to(e),o.focus),a=s.length?s.slice(-1):e;o.fold&&!r&&(a=to(a)),o.byClass&&(a=On(a));let l=new Set([oe,...o.byClass?[]:Gt(a)]);if(a=xt(a,o.sort),!s.length&&t.children.length&&(a=[...a,...xt([t],o.sort)]),!r)return{roots:a,openByDefault:l,trail:s,matches:null};let{nodes:c,ancestors:u,matches:p}=An(a,r);return{roots:c,openByDefault:u,trail:s,matches:p}}function Fn(e,t,o,r){if(!r)return;let i=ne([...e,t],r).at(-1);if(!i&&r.startsWith(oe)){let s=r.slice(oe.length);return{...t,key:r,label:s,path:s,children:[]}}return i??ne(yt(e,t,{...o,search:""}).roots,r).at(-1)}function $n(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}function I(e){ln(t=>{if(t.target.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]")||t.defaultPrevented||t.ctrlKey||t.metaKey||t.altKey||t.key==="Enter"&&t.target.closest("button, a, [role=tab]"))return;let r=e[t.key];r&&(t.preventDefault(),r())})}function In(e,t,o,r){let i=P(()=>Wo(e,t),[e,t]),s=P(()=>Ko(e,t),[e,t]),a=P(()=>yt(i,s,o),[i,s,o.fold,o.focus,o.byClass,o.search,o.sort]),{roots:l,trail:c}=a,u=a.matches!==null?"searchExpansion":o.byClass?"classExpansion":"expansion",p=o[u],f=P(()=>Zo(l,p,a.openByDefault),[a,p]),h=f.findIndex(d=>d.node.key===o.selected),m=f[h],g=(d,_)=>r({[u]:d,..._&&{selected:_.key}});D(()=>{let d=m?[]:ne(l,o.selected).slice(0,-1);d.length&&g(pt(p,d,!0))},[a,o.selected]);let b=d=>d.key!==o.focus&&(d.kind==="module"||d.kind==="fold"),x=d=>r({focus:d?.key??"",search:"",expansion:d?pt(o.expansion,[d],!0):o.expansion});return{...a,rows:f,selected:m,selectedIndex:h,modules:i,outside:s,modelFigures:P(()=>he(i),[i]),select:d=>d&&r({selected:d.node.key}),setOpen:({node:d},_)=>g(pt(p,[d],_),d),setSubtreeOpen:({node:d},_)=>g(jo(p,d,_),d),setAllOpen:d=>g(Xo(d),d?void 0:ne(l,o.selected)[0]),sortBy:d=>r({sort:Ln(o.sort,d)}),search:d=>r({search:d,searchExpansion:qo}),canFocus:b,focus:x,focusOnParent:()=>x(c.at(-2))}}function A({request:e,children:t}){return e.error?n(Pe,{title:"This cannot be shown",message:e.error,children:n(C,{label:"Try again",onClick:e.retry})}):e.data?n("div",{class:"answer","aria-busy":e.isLoading,children:t(e.data)}):n(Ae,{progress:e.progress})}function H({amount:e}){return n("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",n("span",{class:"unit",children:e.unit})]})}function oo(e){return([t,o,r],i)=>({id:t,title:o,definition:r,value:i,show:s=>i(s)!==null&&e(i(s))})}var V=oo(e=>n(H,{amount:W(e)})),wt=oo(e=>n("span",{class:"size",children:n(H,{amount:Xt(e)})})),vt=oo(de);function kt(){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e=>e.phase,show:({phase:e})=>e&&n("span",{class:`swatch ${e}`,children:e}),isText:!0}}function ge([e,t,o],r,i){let s=l=>r(l)===null?null:i&&100*r(l)/i;return{id:e,title:t,definition:o,value:s,show:l=>s(l)!==null&&n("span",{class:"meter",style:{"--share":Math.min(s(l),100)/100},children:q(r(l),i)})}}function Fe(e){return vt(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function J([e,t,o],r){return{id:e,title:t,definition:o,value:r,show:s=>n("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:w(r(s)??""),children:n("bdi",{children:w(r(s)??"")})}),isText:!0}}function U({name:e,context:t}){let o=bs(t.tree,e)?oe+e:e;return n("button",{type:"button",class:"link",title:"Show in the tree",onClick:()=>t.update({selected:o,page:"tree",search:"",focus:"",fold:!1}),children:w(o.startsWith(oe)?o.slice(oe.length):o)})}function bs(e,t){return e.outside.some(o=>o.name===t)&&e.modules.every(o=>o.path!==t)}function Dn(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=`modtime-${e}.csv`,o.click(),URL.revokeObjectURL(o.href)}function se({name:e,csv:t,label:o="Export CSV"}){let r=()=>Dn(e,t());return I({x:r}),n(C,{label:o,icon:"download",shortcut:"x",onClick:r})}function $e({label:e,options:t,isOn:o,onChoose:r}){return n("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,s])=>n("button",{type:"button","aria-pressed":o(i),onClick:()=>r(i),children:s},s))})}var _s={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function Ct({chosen:e,hasDevice:t,onChoose:o}){let r=Ee.filter((s,a)=>t||a<Ee.indexOf("runtime")||e.includes(s)),i=s=>{let a=Ee.filter(l=>e.includes(l)!==(l===s));a.length&&o(a)};return n($e,{label:"What to list",options:r.map(s=>[s,_s[s]]),isOn:s=>e.includes(s),onChoose:i})}function L({notes:e}){return e.length?n("ul",{class:"notes","aria-label":"Notes",children:e.map(t=>n("li",{children:[n(O,{name:"info"}),w(t.message)]},t.code))}):null}var Bn=200;function ie(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>w(t.short_name),isText:!0}}function ae(e){let{label:t,rows:o,columns:r,sort:i,onSort:s,depth:a,details:l}=e,[c,u]=T(Bn),[p,f]=T(),h=$(null),m=d=>{let _=[...h.current?.querySelectorAll("th button")??[]];_[Math.max(_.indexOf(document.activeElement)+d,0)]?.focus()};if(I({ArrowDown:()=>m(1),ArrowUp:()=>m(-1)}),!o.length)return n("p",{class:"empty",children:"No rows for this selection and these choices."});let[g,...b]=r,x=({id:d,title:_,definition:y,isText:k})=>{let M=i===`-${d}`,z=M===!!k?"descending":"ascending",le=i===d||M;return n("th",{class:k?"text":"",title:y,"aria-sort":le?z:void 0,children:s?n("button",{type:"button",onClick:()=>s(i===d?`-${d}`:d),children:[_,le&&n(O,{name:"arrow"})]}):_},d)};return n("div",{class:"table",children:[n("table",{"aria-label":t,children:[n("thead",{children:n("tr",{children:r.map(x)})}),n("tbody",{ref:h,children:o.slice(0,c).map((d,_)=>n(v,{children:[n("tr",{class:"entry",onClick:()=>f(d===p?void 0:d),children:[n("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(d)??0,20)},children:n("button",{type:"button","aria-expanded":d===p,title:w(d.name),children:[!a&&n(O,{name:"chevron"}),n("span",{children:g.show(d)})]})}),b.map(({id:y,show:k,isText:M})=>n("td",{class:M?"text":"",children:k(d)},y))]}),d===p&&n("tr",{class:"opened",children:n("td",{colSpan:r.length,children:n("div",{children:[n("code",{children:w(d.name)}),l(d)]})})})]},_))})]}),o.length>c&&n("button",{type:"button",class:"link more",onClick:()=>u(c+Bn),children:["Show more (",re(o.length-c,"row")," left)"]})]})}var xs={calls:"calls_per_step",parameters:"parameters",flops:"flops_per_step",rate:"flops_per_second",covered:"covered_percent"};function Hn(e,t,o){let r=l=>xs[l]??`${l}_${t}_us_per_step`,[i,s]=[ce.slice(0,ce.indexOf("flops")),ce.slice(ce.indexOf("flops"))],a=[["kind","path","class",...i.map(r),"share_percent","note",...s.map(r)].join(",")];return Te(e,l=>{if(l.kind==="outside"&&l.children.length)return;let{total:c}=l.figures,u=new Set(N.flatMap(f=>l.reasons[f]??[])),p=[l.kind,l.path,l.className,...i.map(f=>l.figures[f]),c===null||!o?null:100*c/o,[...u].join("; "),...s.map(f=>l.figures[f])];a.push(no(p))}),a.join(`
`)+`
`}function no(e){return e.map(ys).join(",")}function ys(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=w(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function Un(e,t,o){let r=t.find(a=>a.id===o.replace(/^-/,""));if(!r)return e;let i=o.startsWith("-")?-1:1,s=(a,l)=>a===null||l===null?+(a===null)-+(l===null):typeof a=="number"?i*(Number(l)-a):i*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>s(r.value(a),r.value(l)))}function zn(e,t,o){let r=o.toLowerCase().split(/\s+/).filter(Boolean);return e.filter(i=>r.every(s=>t(i).toLowerCase().includes(s)))}function be(e,t){return[t.map(r=>r.id),...e.map(r=>t.map(i=>i.value(r)))].map(no).join(`
`)+`
`}function E({recording:e,selected:t,view:o},r,i={}){let[s,a]=T(0),l=i&&{recording:e.id,steps:o.steps,phase:o.phase??"",...$n(t),...i};return{...Le(async(u,p)=>l?yn(r,l,u,p):void 0,[JSON.stringify(l),e.version,s]),retry:()=>a(s+1)}}var Rt=200,ws=["operator","range","optimizer","dataloader"];function Wn({context:e}){let{view:t,update:o,tree:r}=e,i=t.callKinds.length?t.callKinds:ws,s=r.total.device_us!==null,a={kinds:i.join(),offset:String(t.offset),limit:String(Rt)},l=E(e,"calls",a),{data:c}=l,u=c?vs(c,s):[],p=Math.max(Math.ceil((c?.count??0)/Rt),1),f=Math.floor(t.offset/Rt)+1,h=m=>o({offset:(Math.min(Math.max(Math.round(m)||1,1),p)-1)*Rt});return I({",":()=>h(f-1),".":()=>h(f+1)}),n(v,{children:[n("div",{class:"toolbar spaced",children:[n(Ct,{chosen:i,hasDevice:s,onChoose:m=>o({callKinds:m,offset:0})}),n("span",{class:"spacer"}),n(C,{label:"Previous",shortcut:",",disabled:f<=1,onClick:()=>h(f-1)}),n("label",{class:"pager",children:["Page",n("input",{type:"number",min:1,max:p,value:f,onChange:m=>h(m.currentTarget.valueAsNumber)}),"of ",p.toLocaleString("en")]}),n(C,{label:"Next",shortcut:".",disabled:f>=p,onClick:()=>h(f+1)}),n(se,{label:"Export this page",name:`calls-${f}`,csv:()=>be(c?.calls??[],u)})]}),n(A,{request:l,children:({calls:m,count:g,offset:b,notes:x})=>n(v,{children:[n(L,{notes:x}),n(ae,{label:"Calls",rows:m,columns:u,depth:d=>d.depth,details:d=>n(v,{children:[d.shapes&&n("code",{children:ue(d.shapes)}),n(U,{name:d.module,context:e}),n("button",{type:"button",class:"link",onClick:()=>o({page:"timeline",range:X([d.start_us,d.end_us],1)}),children:"Show in the timeline"})]})},b),n("footer",{class:"totals",children:n("span",{children:["Calls ",Math.min(b+1,g).toLocaleString("en")," to"," ",(b+m.length).toLocaleString("en")," of ",g.toLocaleString("en"),", in the order they began"]})})]})})]})}function vs({calls:e},t){let o=a=>l=>["kernel","copy"].includes(l.kind)?null:l[a],r=(a,l,c)=>({id:a,title:l,definition:c,value:u=>u[a],show:u=>w(String(u[a]))}),i=[V(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),V(["self_device_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],s=J(["shapes","Input shapes","Of the inputs that are tensors."],a=>ue(a.shapes));return[ie("Name"),J(["module","Module","The module or outside row that owns it."],a=>a.module),kt(),r("step","Step","The profiler's step."),r("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},V(["host_us","Host","Host time with the calls inside it."],o("host_us")),V(["self_host_us","Self host","Host time without them."],o("host_self_us")),...t?i:[],...e.some(a=>a.shapes)?[s]:[]]}var Kn=3,ks=22,Cs=6,ro=40;function Ie(e){let{boxes:t,boxHeight:o,fullHeight:r,revealTop:i}=e,s=$(null),a=$(null),l=$({x:0,y:0,distance:0}),[c,u]=T({width:0,height:0,scrollTop:0}),[p,f]=T(),h=()=>{let{clientWidth:d,clientHeight:_,scrollTop:y}=s.current;u({width:d,height:_,scrollTop:y}),e.onWidth(d)};Re(()=>{let[d,_]=[new ResizeObserver(h),new MutationObserver(h)];return d.observe(s.current),_.observe(document.documentElement,{attributeFilter:["class"]}),()=>(d.disconnect(),_.disconnect())},[]),Re(()=>Ts(a.current,c,t,o,e.decorate),[c,t,e.decorate]),D(()=>{let{scrollTop:d,clientHeight:_}=s.current;i!==void 0&&(i<d+3*o||i>d+_-o)&&(s.current.scrollTop=i-_/2)},[i]);let m=(d,_)=>{let y=t.filter(({top:M})=>M<=_+c.scrollTop&&_+c.scrollTop<M+o),k=M=>y.find(z=>z.left-M<=d&&d<z.right+M);return k(0)??k(Kn)},g=d=>{let _=d.buttons===1&&e.onDrag;if(f(_?void 0:{x:d.offsetX,y:d.offsetY}),!_)return;let[y,k]=[d.clientX-l.current.x,d.clientY-l.current.y],M=l.current.distance+Math.hypot(y,k);l.current={x:d.clientX,y:d.clientY,distance:M},s.current.scrollTop-=k,e.onDrag(y/c.width)},b=d=>{let _=d.ctrlKey||d.metaKey,y=Math.abs(d.deltaX)>Math.abs(d.deltaY);if(!e.onZoom||!e.onDrag||!(_||y))return;d.preventDefault();let k=Math.min(Math.max(d.deltaY,-ro),ro);_?e.onZoom(1.5**(k/ro),d.offsetX/c.width):e.onDrag(-d.deltaX/c.width)},x=p&&m(p.x,p.y);return n("div",{class:"canvas","aria-busy":e.isBusy,children:[n("div",{ref:s,role:"application","aria-label":e.label,tabIndex:0,onScroll:h,children:n("div",{style:{height:`${r}px`,minHeight:"100%",overflow:"clip"},children:n("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:d=>{l.current={x:d.clientX,y:d.clientY,distance:0},d.currentTarget.setPointerCapture(d.pointerId)},onPointerLeave:()=>f(void 0),onClick:({offsetX:d,offsetY:_})=>l.current.distance<Kn&&e.onPick(m(d,_)?.item,{left:d,top:_+c.scrollTop}),onDblClick:({offsetX:d,offsetY:_})=>{let y=m(d,_);y&&e.onOpen?.(y.item)},onPointerMove:g,onWheel:b})})}),x&&n("div",{class:"hover",style:Rs(p,c),children:e.tooltip(x.item)})]})}function Rs({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function Ts(e,t,o,r,i){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let s=e.getContext("2d"),a=getComputedStyle(e),l={},c=u=>l[u]??=a.getPropertyValue(`--${u}`);s.scale(devicePixelRatio,devicePixelRatio),s.font=`11px ${a.fontFamily}`,s.textBaseline="middle";for(let u of o){let p=u.top-t.scrollTop,[f,h]=[Math.max(u.left,-2),Math.min(u.right,t.width+2)];if(p<-r||p>t.height||h<f)continue;let m=Math.max(h-f-(h-f>3?1:0),.8);s.globalAlpha=u.strength*(u.isFaded?.25:1),s.fillStyle=c(u.colour),s.fillRect(f,p,m,r-1),s.globalAlpha=1,m>ks&&u.label&&(s.fillStyle=c(u.isFaded?"muted":"text"),s.fillText(Ss(s,u.label,m-8),Math.max(f,0)+4,p+r/2)),u.isPicked&&(s.strokeStyle=c("text"),s.lineWidth=1.5,s.strokeRect(f,p,m,r-1))}i?.({pen:s,colour:c,...t})}function Ss(e,t,o){let r=w(t);if(e.measureText(r).width<=o||(r=r.replace(/^aten::/,""),e.measureText(r).width<=o))return r;for(r=r.slice(0,Math.ceil(o/Cs));r&&e.measureText(`${r}\u2026`).width>o;)r=r.slice(0,-1);return r.length>1?`${r}\u2026`:""}function _e({text:e,onInput:t}){let o=$(null);return I({"/":()=>o.current?.focus()}),n("div",{class:"search",children:[n(O,{name:"search"}),n("input",{ref:o,type:"search","aria-label":"Filter by name",placeholder:"Filter by name",spellcheck:!1,value:e,onInput:r=>t(r.currentTarget.value),onKeyDown:r=>["Escape","Enter"].includes(r.key)&&o.current.blur()}),n("kbd",{"aria-hidden":"true",children:"/"})]})}function Vn(e){let t=[];return e.map(o=>{t.length=o.depth;let r=t.at(-1),i=r?.filledTo??0,s=Math.min(i+o.time_us,r?.placed.right??1/0),a={frame:o,left:i,right:s,parent:r?.placed};return r&&(r.filledTo=s),t.push({placed:a,filledTo:i}),a})}function Gn(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(s=>s.parent===t).toSorted((s,a)=>a.frame.time_us-s.frame.time_us)[0];let r=e.filter(i=>i.frame.depth===t.frame.depth);return r[r.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var Tt=22,Ps=.3,Ms=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],Es={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},Ns=.26;function qn({context:e}){let t=E(e,"flame",{clock:e.clock});return n(A,{request:t,children:o=>n(Os,{flame:o,context:e})})}function Os({flame:e,context:t}){let{view:o,update:r,clock:i}=t,s=P(()=>Vn(e.frames),[e]),[a,l]=T(0),[c,u]=T({of:s}),{zoom:p=s[0],picked:f}=c.of===s?c:{picked:void 0},h=d=>u({of:s,zoom:p,picked:d}),m=d=>u({of:s,zoom:d,picked:d??f}),g=P(()=>{let d=p?a/(p.right-p.left||1):0,_=o.filter.trim().toLowerCase();return s.map(y=>({item:y,left:(y.left-p.left)*d,right:(y.right-p.left)*d,top:y.frame.depth*Tt,label:y.frame.label,colour:y.frame.phase??"outside",strength:Es[y.frame.kind]??Ns,isFaded:!y.frame.name.toLowerCase().includes(_),isPicked:y===f})).filter(y=>Math.min(y.right,a)-Math.max(y.left,0)>Ps)},[s,p,f,a,o.filter]),b=({frame:d})=>[`${S(d.time_us/e.steps.length)} per step`,q(d.time_us,s[0].frame.time_us),d.kind!=="phase"&&d.phase].filter(Boolean).join(" \xB7 "),x=d=>h(f?Gn(s,f,d)??f:p);return I({...Object.fromEntries(Ms.map(d=>[d,()=>x(d)])),Enter:()=>m(f),Backspace:()=>m(p?.parent),Escape:()=>m(void 0)}),p?n(v,{children:[n("div",{class:"toolbar spaced",children:[n(_e,{text:o.filter,onInput:d=>r({filter:d})}),n(C,{label:"Zoom out",disabled:p===s[0],onClick:()=>m(void 0)}),n("span",{class:"hint",children:["Width is ",i," time. Modules are in full colour, operators pale",i==="device"&&", and kernels at the tips","."]})]}),n(L,{notes:e.notes}),n(Ie,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:g,boxHeight:Tt,fullHeight:g.reduce((d,_)=>Math.max(d,_.top+Tt),0),revealTop:f&&f.frame.depth*Tt,onWidth:l,tooltip:d=>n(v,{children:[n("b",{children:w(d.frame.kind==="module"?d.frame.name:d.frame.label)}),b(d)]}),onPick:h,onOpen:m}),n("div",{class:"picked",role:"status",children:f?n(v,{children:[["module","outside"].includes(f.frame.kind)?n(U,{name:f.frame.name,context:t}):n("code",{tabIndex:0,children:w(f.frame.name)}),n("span",{children:b(f)}),n(C,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>m(f)})]}):n("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):n("p",{class:"empty",children:["No ",i," time for this selection."]})}function xe({view:e,update:t},o,r,i,s){let l=r.some(u=>u.id===e.tableSort.replace(/^-/,""))?e.tableSort:i;return{rows:P(()=>Un(zn(o??[],s,e.filter),r,l),[o,e.filter,l]),columns:r,sort:l,onSort:u=>t({tableSort:u})}}var As=12,Ls={grid:e=>e.geometries.map(t=>De(t.grid)).join("; "),block:e=>e.geometries.map(t=>De(t.block)).join("; "),operators:e=>e.operators.map(t=>t.name).join("; "),modules:e=>e.modules.map(t=>t.name).join("; ")};function Xn({context:e}){let{view:t,update:o,tree:r}=e,i=r.total.device_us!==null,s=E(e,"kernels",i?{}:null),{data:a}=s,l=P(()=>a?$s(a):[],[a]),c=xe(e,a?.kernels,l,"us_per_step",u=>[u,...u.operators].map(p=>p.name).join(" "));return i?n(v,{children:[n("div",{class:"toolbar spaced",children:[n(_e,{text:t.filter,onInput:u=>o({filter:u})}),n("span",{class:"spacer"}),n(se,{name:"kernels",csv:()=>be(c.rows,l.map(u=>({...u,value:Ls[u.id]??u.value})))})]}),n(A,{request:s,children:({total:u,steps:p,notes:f})=>n(v,{children:[n(L,{notes:f}),n(ae,{label:"Kernels",...c,details:h=>n(Fs,{row:h,context:e,steps:p.length})}),n("footer",{class:"totals",children:[n("span",{children:["Kernels ",n("b",{children:S((u.device_us??0)/p.length)})," in"," ",de((u.calls??0)/p.length)," calls"]}),n("span",{children:["Copies and sets ",n("b",{children:S((u.transfers_us??0)/p.length)})]}),n("span",{children:Se(p.length)})]})]})})]}):n("div",{class:"notice",children:[n("h2",{children:"No kernels in this recording"}),n(L,{notes:r.notes.filter(u=>u.code==="no_device_time")})]})}function Fs({row:e,steps:t,context:o}){let r=(i,s,a)=>n("div",{role:"group","aria-label":i,tabIndex:s.length>As?0:void 0,children:[n("b",{children:i}),s.map((l,c)=>n("p",{children:[a(l)," ",n("span",{class:"hint",children:[S(l.device_us/t)," (\xD7",de(l.calls/t),")"]})]},c))]});return n("div",{class:"launches",children:[r("Operators",e.operators,i=>w(i.name)),r("Modules",e.modules,i=>n(U,{name:i.name,context:o})),r("Grid and block",e.geometries,i=>`${De(i.grid)}, ${De(i.block)}`)]})}function De(e){return e?.join("\xD7")??"unknown"}function jn(e,t){return t.length>1?`${e} +${t.length-1}`:e}function $s({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",r=n("span",{class:"hint",children:"unknown"});return[ie("Kernel"),Fe(e.length),V(["us_per_step","Total","Time per step."],i=>i.device_us/e.length),ge(["percent","Share","Of all kernels' time."],i=>i.device_us,t.device_us),V(["mean_us","Mean","An average call."],i=>i.mean_us),V(["min_us","Min","The shortest call."],i=>i.min_us),V(["max_us","Max","The longest call."],i=>i.max_us),J(["grid","Grid",o],i=>jn(De(i.grid),i.geometries)),J(["block","Block",o],i=>De(i.block)),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:i=>i.occupancy_percent,show:({occupancy_percent:i})=>i===null?r:`${i.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:({tensor_cores:i})=>i===null?null:Number(i),show:({tensor_cores:i})=>i===null?r:i?"yes":"no"},...["operators","modules"].map(i=>J([i,i==="modules"?"Module":"Operator",o],s=>jn(s[i][0].name,s[i])))]}function Zn(e,t,o){let r;return e.time_us.forEach((i,s)=>{let a=r===void 0||e.allocated[s]>e.allocated[r];Math.abs(i-t)<=o&&a&&(r=s)}),r===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[r]}function Yn(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,r)=>(r+1)*t)}function Qn(e,t,[o,r],i){let s=l=>Math.min(Math.max((l-o)/(r-o)*i,-9),i+9),a=e.map((l,c)=>`${c?"H":"M"}${s(l)}${c?"V":" "}${t[c]}`);return a.length?`${a.join("")}H${i}`:""}function St(e,t){let[o,r]=T(e),i=$(-1/0);return D(()=>{let a=setTimeout(()=>{i.current=performance.now(),r(e)},i.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Pt(e,t,o){let r=$(e);r.current=e;let i=l=>o({range:r.current=l}),s=(l,c=.5)=>i(Qo(r.current,l,c,t)),a=l=>i(Jo(r.current,l,t));return I({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>s(.5),"=":()=>s(.5),"-":()=>s(2),0:()=>o({range:null})}),{show:i,zoom:s,pan:a}}var Mt=18,Is=Mt+8,Ds=20,Jn=4,Bs=120;function er({context:e,device:t,momentUs:o}){let{view:r,update:i}=e,[s,a]=T(0),l=St(r.range,Bs),c={device:t,pixels:String(s),from:`${l?.[0]??""}`,to:`${l?.[1]??""}`},{data:u,isLoading:p,error:f}=E(e,"curve",s?c:null),h=r.range??u?.steps_us??[0,1],{zoom:m,pan:g}=Pt(h,u?.whole_us??h,i),b=(h[1]-h[0])/s,x=y=>u&&i({moment:Zn(u,y,Jn*b),memoryTable:"live"}),d=2*Jn*b;I({",":()=>x(o-d),".":()=>x(o+d)});let _=(u?.parts??[]).map(([y,k,M])=>({item:y,left:(k-h[0])/b,right:(M-h[0])/b,top:0,label:y,colour:y==="other"?"outside":y,strength:.6}));return n("div",{class:"memory-chart",children:[n(Ie,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:_,boxHeight:Mt,fullHeight:0,isBusy:p||!(u||f),onWidth:a,decorate:y=>u&&Hs(y,u,h,o),tooltip:y=>y,onPick:(y,{left:k})=>x(h[0]+k*b),onDrag:y=>g(-y),onZoom:m}),n("ul",{class:"legend",children:[n("li",{class:"swatch compute",children:"allocated"}),u?.reserved.some(Boolean)&&n("li",{class:"swatch before_recording",children:"reserved"}),u?.selected&&n("li",{class:"swatch optimizer",children:"from the selection"}),n("li",{class:f?"warning":"",children:f?w(f):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function Hs({pen:e,colour:t,width:o,height:r},i,s,a){let l=r-Ds,c=Yn([...i.allocated,...i.reserved].reduce((h,m)=>Math.max(h,m),1)),u=h=>l-h/c.at(-1)*(l-Is),p=h=>(h-s[0])/(s[1]-s[0])*o,f=(h,m,g)=>{if(!h?.some(Boolean))return;let b=Qn(i.time_us,h.map(u),s,o);e.fillStyle=e.strokeStyle=t(m),e.globalAlpha=g,e.fill(new Path2D(`${b}V${l}H${Math.max(p(i.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(b))};e.fillStyle=t("line");for(let h of[0,...c])e.fillRect(0,Math.round(u(h)),o,1);f(i.reserved,"border",.25),f(i.allocated,"compute",.22),f(i.selected,"optimizer",.5),e.fillStyle=t("muted");for(let h of c)e.fillText(pe(h),20,u(h)+8);for(let{us:h,label:m}of mt(s,o))e.fillRect(Math.round(p(h)),l,1,5),e.fillText(m,p(h)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(p(a))-.5,Mt,1.5,l-Mt)}var so=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."]];function tr({context:e,memory:t}){let{view:o}=e,r=!o.filter&&!o.tableSort,i=P(()=>{let c=new Map;return[...t.modules,...t.outside].map(u=>{let p=(c.get(u.parent)??-1)+1;return c.set(u.path,p),{...u,depth:p,name:u.path,short_name:r&&p?u.name:u.path}})},[t,r]),s=c=>c.peak_bytes,a=[ie("Module"),...so.filter(([c])=>i.some(u=>u[c]!==null)).map(c=>wt(c,u=>u[c[0]])),...t.peak?[ge(["peak_percent","Share","Of the peak."],s,t.peak.allocated_bytes)]:[]],l=xe(e,i,a,"",c=>c.path);return n(v,{children:[n(ae,{label:"Memory by module",...l,depth:c=>r?c.depth:0,details:c=>c.allocated_bytes!==null&&n(U,{name:c.path,context:e})}),n(io,{name:"memory",...l,children:Se(t.steps.length)})]})}function or({context:e,device:t}){let o=E(e,"live",{device:t,at:String(e.view.moment??"")}),r=o.data?.allocated_bytes??0,i=[ie("Operator"),J(["module","Module","Where it was allocated."],a=>a.module),kt(),vt(["blocks","Blocks","Allocations that are live."],a=>a.blocks),wt(["bytes","Size","Their size together."],a=>a.bytes),ge(["percent","Share","Of all that is allocated."],a=>a.bytes,r)],s=xe(e,o.data?.live,i,"bytes",a=>`${a.name} ${a.module}`);return n(A,{request:o,children:({time_us:a})=>n(v,{children:[n(ae,{label:"Live memory",...s,details:l=>l.module&&n(U,{name:l.module,context:e})}),n(io,{name:"live-memory",...s,children:a!==null&&n(v,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",n("b",{children:pe(r)})]})})]})})}var Us=[["increase_bytes","Increase","Allocated less freed, per step."],["increase_self_bytes","Self increase","The same, without the calls inside it."],["allocated_bytes","Allocated","Allocated per step, freed or not."],["allocated_self_bytes","Self allocated","The same, without the calls inside it."]],zs=[["allocations","Allocations","How many, per step."],["allocations_self","Self allocations","The same, without the calls inside it."]];function nr({context:e,device:t}){let o=E(e,"allocations",{device:t}),r=o.data?.steps.length??1,i=[ie("Name"),Fe(r),...Us.map(a=>wt([...a],l=>l[a[0]]/r)),...zs.map(a=>vt([...a],l=>l[a[0]]/r))],s=xe(e,o.data?.operators,i,"allocated_bytes",a=>a.name);return n(A,{request:o,children:()=>n(v,{children:[n(ae,{label:"Memory by operator",...s,details:()=>null}),n(io,{name:"operator-memory",...s,children:Se(r)})]})})}function io({name:e,rows:t,columns:o,children:r}){return n("footer",{class:"totals",children:[n("span",{class:"spacer",children:r}),n(se,{name:e,csv:()=>be(t,o)})]})}var Ws=[["modules","Modules"],["live","Live"],["operators","Operators"]];function rr({context:e}){let t=E(e,"memory",{device:e.view.device});return n(A,{request:t,children:o=>n(Ks,{memory:o,context:e})})}function Ks({memory:e,context:t}){let{view:o,update:r,recording:i}=t,{peak:s,device:a,devices:l,notes:c}=e,u=s!==null&&i.has_trace,p=u?o.memoryTable:"modules",f=c.filter(h=>h.code!=="no_device_time");return a===null?n("div",{class:"notice",children:[n("h2",{children:"No memory in this recording"}),n(L,{notes:c.filter(h=>h.code.includes("memory"))})]}):n(v,{children:[n("div",{class:"toolbar spaced",children:[n(_e,{text:o.filter,onInput:h=>r({filter:h})}),l.length>1&&n("select",{"aria-label":"Device",value:a,onChange:h=>r({device:h.currentTarget.value,moment:null}),children:l.map(h=>n("option",{value:h,children:w(h)},h))}),u&&n($e,{label:"Table",options:Ws,isOn:h=>h===p,onChoose:h=>r({memoryTable:h})}),s&&n("span",{children:["Peak on ",w(a),": ",n("b",{children:pe(s.allocated_bytes)})," in step ",s.step,s.reserved_bytes!==null&&`, with up to ${pe(s.reserved_bytes)} reserved`]}),u&&n(C,{label:"Live at the peak",icon:"focus",onClick:()=>r({moment:null,range:null,memoryTable:"live"})}),s&&!u&&n("span",{class:"hint",children:"The curve needs the trace, which is not here."})]}),n(L,{notes:f}),u&&n(er,{context:t,device:a,momentUs:o.moment??s.time_us}),p==="modules"&&n(tr,{context:t,memory:e}),p==="live"&&n(or,{context:t,device:a}),p==="operators"&&n(nr,{context:t,device:a})]})}var ao=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function sr({context:e}){let{view:t,update:o,clock:r,tree:i}=e,s=t.kinds.length?t.kinds:["operator"].slice(),a=E(e,"ops",{group_by:t.groupBy,kinds:s.join()}),{data:l}=a,c=P(()=>l?Vs(l):[],[l]),u=xe(e,l?.operators,c,`self_${r}_us_per_step`,p=>`${p.name} ${p.short_name} ${lo(p)??""}`);return n(v,{children:[n("div",{class:"toolbar spaced",children:[n(_e,{text:t.filter,onInput:p=>o({filter:p})}),n("span",{class:"hint",children:"Group by"}),n($e,{label:"Group by",options:ao,isOn:p=>p===t.groupBy,onChoose:p=>o({groupBy:p})}),n(Ct,{chosen:s,hasDevice:i.total.device_us!==null,onChoose:p=>o({kinds:p})}),n("span",{class:"spacer"}),n(se,{name:"operators",csv:()=>be(u.rows,c)})]}),n(A,{request:a,children:({total:p,steps:f,notes:h})=>n(v,{children:[n(L,{notes:h}),n(ae,{label:"Operators",...u,details:m=>n(v,{children:[m.module?n(U,{name:m.module,context:e}):n("code",{children:w(lo(m)??"")}),n("div",{class:"links",children:ao.filter(([g])=>g!==t.groupBy&&g!=="name").map(([g,b])=>n("button",{type:"button",class:"link",onClick:()=>o({groupBy:g,filter:m.name}),children:["Split by ",b.toLowerCase()]},g))})]})}),n("footer",{class:"totals",children:[n("span",{children:["Self host time total ",n("b",{children:S(p.host_us/f.length)})]}),p.device_us!==null&&n("span",{children:["Self device time total ",n("b",{children:S(p.device_us/f.length)})]}),n("span",{children:Se(f.length)})]})]})})]})}function lo(e){return e.module??e.site??ue(e.shapes)}function Vs({group_by:e,steps:t,total:o}){let r=s=>{let a=g=>b=>s==="host"&&["kernel","copy"].includes(b.kind)?null:b[g],[l,c]=[a(`${s}_self_us`),a(`${s}_us`)],u=(g,b)=>x=>g(x)===null?null:g(x)/b(x),[p,f]=[Z(s),o[`${s}_us`]],h=`as a share of the self ${s} time total.`,m=s==="host"?"Host time per step, without the calls inside it.":"Time per step of the device work that it launched itself.";return[V([`self_${s}_us_per_step`,`Self ${s}`,m],u(l,()=>t.length)),ge([`self_${s}_percent`,`Self ${s} %`,`Self time ${h}`],l,f),V([`${s}_us_per_step`,`${p} total`,`${p} time per step, with the calls inside it.`],u(c,()=>t.length)),ge([`${s}_percent`,`${p} %`,`Total time ${h}`],c,f),V([`${s}_us_per_call`,`${p}/call`,`Total ${s} time of an average call.`],u(c,g=>g.calls))]},i=ao.find(([s])=>s===e)[1];return[ie("Name"),...e==="name"?[]:[J([e,i,i],lo)],Fe(t.length),...o.device_us===null?[]:r("device"),...r("host")]}function ir({finding:e,steps:t,context:o}){let{cost_us:r,example_us:i,leave_out_steps:s}=e,a=t.filter(l=>!s.includes(l));return n("li",{class:"finding",children:[n("header",{children:[n("h3",{children:w(e.title)}),r!==null&&n("strong",{children:e.recurs?`costs up to ${S(r/t.length)} per step`:`costs ${S(r)}`})]}),n("p",{children:w(e.evidence)}),n("p",{class:"hint",children:e.advice}),n("footer",{children:[s.length>0&&n(C,{label:`Leave out step ${Oe(s)}`,onClick:()=>o.update({steps:Oe(a)})}),i&&n(C,{label:"Show in the timeline",onClick:()=>o.update({page:"timeline",range:X(i,1)})}),e.module&&n(U,{name:e.module,context:o})]})]})}function Et(e){return N.map(t=>({label:t,colour:t,us:e[t]??0}))}function Nt(e){let t=[e,...e.children].find(o=>o.label==="gradient sync")?.figures.total??0;return[{label:"gradient sync",colour:"communication",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function Be({parts:e,wholeUs:t}){return n("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:r,us:i})=>n("span",{class:r,style:{width:`${100*i/t}%`}},o))})}function He({parts:e}){return n("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:r})=>n("li",{class:`swatch ${o}`,children:[t," ",n(H,{amount:W(r)})]},t))})}var Gs=8;function Ot({overview:e,clock:t,onChoose:o}){let r=e.spread[t];if(!r)return null;let i=e.per_step.map(l=>{let c=Object.entries(l[`${t}_us`]).filter(([,u])=>u);return{number:l.step,parts:c,us:c.reduce((u,[,p])=>u+p,0)}}),s=Object.keys(e.per_step[0].host_us).map(l=>({label:l.replace("_"," "),colour:l,us:e.per_step.reduce((c,u)=>c+u[`${t}_us`][l],0)/i.length})),a=i.length<=Gs;return n("div",{class:"step-bars",children:[n("div",{class:a?"bars rows":"bars",role:"group","aria-label":`${t} time of each step`,children:i.map(({number:l,parts:c,us:u})=>n("button",{type:"button",class:r.outliers.includes(l)?"outlier":"","aria-label":a?void 0:`Step ${l}: ${S(u)}`,title:[`Step ${l}: ${S(u)}. Click to see only this step.`,...c.map(([p,f])=>`${p}: ${S(f)}`)].join(`
`),onClick:()=>o(l),children:[a&&n("span",{children:["Step ",l]}),n("span",{class:"stack",style:{"--share":u/(r.max_us||1)},children:c.map(([p,f])=>n("span",{class:p,style:{flex:1e3*f/u}},p))}),a&&n(H,{amount:W(u)})]},l))}),i.length>1&&n("p",{class:"hint",children:["Median ",n("b",{children:S(r.median_us)}),", from ",S(r.min_us)," to"," ",S(r.max_us),"."," ",r.outliers.length>0?n("span",{class:"warning",children:["Outliers: step ",r.outliers.join(", "),"."]}):i.length>2&&"No outliers."]}),n(He,{parts:s})]})}function ar({context:e}){let{update:t}=e,o=E(e,"overview"),r=E(e,"findings");return n(A,{request:o,children:i=>n("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[n(L,{notes:i.notes}),n("div",{class:"columns",children:[n("div",{children:[Me.filter(s=>i.spread[s]).map(s=>n("section",{children:[n("h2",{children:[Z(s)," time of each step"]}),n(Ot,{overview:i,clock:s,onChoose:a=>t({steps:String(a)})})]},s)),i.device&&n(qs,{device:i.device,steps:i.steps.length})]}),n("div",{children:[n("section",{"aria-label":"Findings",children:[n("h2",{children:"Findings"}),n(A,{request:r,children:({findings:s,steps:a,notes:l})=>n(v,{children:[!s.length&&n("p",{class:"hint",children:"None of the known problems was found."}),n("ul",{children:s.map(c=>n(ir,{finding:c,steps:a,context:e},c.code))}),n(L,{notes:l.filter(c=>c.code==="partial_findings")})]})})]}),n(js,{environment:i.environment})]})]})]})})}function qs({device:e,steps:t}){let o=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),r=i=>`${S(i/t)} (${q(i,e.elapsed_us)})`;return n("section",{"aria-label":"The whole device",children:[n("h2",{children:"The whole device, per step"}),n("p",{children:["Busy ",r(e.busy_us)," and idle ",r(e.idle_us)," of"," ",S(e.elapsed_us/t),"."]}),n(Be,{parts:o,wholeUs:e.elapsed_us/t}),n(He,{parts:o}),n("p",{class:"hint",children:"Exposed means that nothing computed at the same time."})]})}function js({environment:e}){let{devices:t,options:o,rank:r,world_size:i}=e,s=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${w(a)||"unnamed"}`);return n("section",{children:[n("h2",{children:"Recording"}),n("dl",{class:"figures",children:[n("dt",{children:"Devices"}),n("dd",{children:s.join(", ")||"none listed"}),n("dt",{children:"Options"}),n("dd",{children:o.join(", ")||"none listed"}),r!==null&&n(v,{children:[n("dt",{children:"Rank"}),n("dd",{children:i===null?r:`${r} of ${i}`})]})]})]})}var Xs=8,Zs=56;function lr({pen:e,colour:t,width:o,height:r,scrollTop:i},s,a,l,c){let u=g=>(g-l[0])/(l[1]-l[0])*o,p=(g,b,x,d,_)=>{e.fillStyle=t(g),e.fillRect(Math.round(b),x,d,_)},f=(g,b,x,d)=>{e.fillStyle=t(g),e.fillText(b,x,d)},h=s.windows.map(g=>({...g,left:u(g.start_us),right:u(g.end_us)})).filter(({left:g,right:b})=>b>0&&g<o&&b-g>Xs);for(let{left:g}of h)p("border",g,0,1,r);for(let[g,{label:b,top:x,isClosed:d}]of a.headings.entries()){let _=(a.headings[g+1]?.top??1/0)-20,y=Math.min(Math.max(x,i+38),_);p("line",0,y-i,o,1),p("surface",0,y-i+1,o,20),f("text",w(b),24,y-i+12),e.fill(new Path2D(`M11 ${y-i+8}${d?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`))}let m=(g,b)=>{let[x,d]=[a.lanes[g.lane],a.lanes[b.lane]];if(!x||!d)return;let _=le=>Math.min(Math.max(u(le),-1e5),1e5),[y,k]=[_(g.start_us),x.top+17-i],[M,z]=[_(b.start_us),d.top-i];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${y} ${k}C${y} ${k+40} ${M} ${z-40} ${M} ${z}`)),e.fill(new Path2D(`M${M} ${z}l-4 -7h8z`))};c?.launch&&m(c.launch,c.itself);for(let g of c?.launched??[])m(c.itself,g);p("background",0,0,o,38),p("line",0,38,o,1);for(let{us:g,label:b}of mt(l,o))p("border",u(g),3,1,13),f("muted",b,u(g)+5,10);for(let{number:g,left:b,right:x}of h){let[d,_]=[Math.max(b,0),Math.min(x,o)];p(s.steps.includes(g)?"selected":"surface",d+1,20,_-d-1,16),_-d>Zs&&f("text",`Step ${g}`,d+6,28.5)}}var Ys=120,cr=.5,pr=.015;function dr({context:e}){let t=E(e,"timeline");return n(A,{request:t,children:o=>n(Qs,{layout:o,context:e})})}function Qs({layout:e,context:t}){let{view:o,update:r,recording:i}=t,[s,a]=T(new Set),l=P(()=>Yo(e.tracks,s),[e,s]),c=X(e.whole_us,pr),u=P(()=>ft(o.range??X(e.steps_us,pr),c),[o.range,e]),[p,f]=T(0),[h,m]=T(),[g,b]=X(St(u,Ys),cr).map(String),x=String(Math.ceil(p*(1+2*cr))),d=E(t,"window",p?{from:g,to:b,pixels:x}:null),_=h!==void 0&&h.call>=0,y=E(t,"links",_?{call:String(h.call)}:null).data,k=y?.itself.call===h?.call?y:void 0,{show:M,zoom:z,pan:le}=Pt(u,c,r),ee=({call:F,label:ze,lane:we,start_us:me,end_us:Lt})=>{let uo=[me,Lt];l.lanes[we]?.isShown||a(new Set),m({call:F,label:ze,name:ze,lane:we,range:uo,count:1,phase:void 0}),(!(me>u[0]&&Lt<u[1])||(Lt-me)*p<4*(u[1]-u[0]))&&M(X(uo,8))},Xe=(F,{top:ze})=>{let we=l.headings.find(me=>me.top<=ze&&ze<me.top+20)?.label;we?a(new Set(s.has(we)?[...s].filter(me=>me!==we):[...s,we])):F&&F.count>1?M(X(F.range,.2)):m(F)},Y=l.headings.every(F=>F.isClosed),te=()=>a(new Set(Y?[]:l.headings.map(F=>F.label))),Q=P(()=>d.data?ei(d.data,l,u,p,h):[],[d.data,l,u,p,h]),K=Ge(F=>lr(F,e,l,u,k),[l,u,k]),Ue=k?.launch??k?.launched[0];return I({c:te,l:()=>Ue&&ee(Ue),Escape:()=>m(void 0)}),n(v,{children:[n("div",{class:"toolbar spaced",children:[n(C,{label:"Zoom in",shortcut:"+",onClick:()=>z(.5)}),n(C,{label:"Zoom out",shortcut:"-",onClick:()=>z(2)}),n(C,{label:"Fit the steps",shortcut:"0",onClick:()=>r({range:null})}),n(C,{label:"Fit the selection",icon:"focus",disabled:!e.selection_us,onClick:()=>M(X(e.selection_us,.05))}),n(C,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:Y,onClick:te}),n("span",{class:"hint",children:[S(u[1]-u[0])," in sight"]}),n("span",{class:"spacer warning",children:d.error&&w(d.error)}),n("a",{class:"button",href:`trace?${new URLSearchParams({recording:i.id})}`,download:!0,title:"The file as it was written. Open it at ui.perfetto.dev.",children:[n(O,{name:"download"}),"Trace for Perfetto"]})]}),n(L,{notes:e.notes}),n(Ie,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:Q,boxHeight:17,fullHeight:l.height,revealTop:h&&l.lanes[h.lane]?.top,isBusy:d.isLoading||!d.data,onWidth:f,decorate:K,tooltip:F=>n(v,{children:[n("b",{children:w(F.call<0?F.name:F.label)}),ur(F)]}),onPick:Xe,onOpen:F=>M(X(F.range,.05)),onDrag:F=>le(-F),onZoom:z}),n("div",{class:"picked",role:"status",children:h?k?n(Js,{links:k,context:t,onFollow:ee}):n(v,{children:[_?n("code",{children:h.label}):n(U,{name:h.name,context:t}),n("span",{children:ur(h)})]}):n("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})]})}function Js(e){let{links:t,context:o,onFollow:r}=e,{itself:i,launch:s,launched:a}=t,l=[S(i.end_us-i.start_us),t.phase,ue(t.shapes),s&&`from ${t.operator}, ${S(Math.max(i.start_us-s.start_us,0))} earlier`,a.length>0&&`launches ${re(t.launched_count,"device event")}`];return n(v,{children:[n("code",{tabIndex:0,children:w(t.name)}),n("span",{children:w(l.filter(Boolean).join(" \xB7 "))}),n(U,{name:t.module,context:o}),s&&n(C,{label:"Go to its launch",shortcut:"l",onClick:()=>r(s)}),a[0]&&n(C,{label:"Go to its kernel",shortcut:"l",onClick:()=>r(a[0])})]})}function ur({range:e,phase:t}){return[S(e[1]-e[0]),t].filter(Boolean).join(" \xB7 ")}function ei(e,t,[o,r],i,s){let a=i/(r-o);return e.lane.flatMap((l,c)=>{let u=[e.start_us[c],e.end_us[c]],p=t.lanes[l];if(!p?.isShown||u[1]<o||u[0]>r)return[];let[f,h,m]=[e.count[c],e.call[c],N[e.phase[c]]],[g,b]=e.names[e.name[c]]??["",`${re(f,"event")}, merged`];return{item:{label:g,name:b,phase:m,range:u,lane:l,call:h,count:f},left:(u[0]-o)*a,right:(u[1]-o)*a,top:p.top,label:g,colour:m??"outside",strength:p.isModules?.66:.4,isFaded:!e.is_selected[c],isPicked:s?.lane===l&&s.range[0]===u[0]&&f===1}})}function mr({model:e}){return e.trail.length?n("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>n("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?w(t.label):"Everything"},t?.key??""))}):null}function fr({model:e}){let t=e.selected;if(!t)return n("div",{class:"selection-bar hint",children:"Select a row, or move with the arrow keys."});let o=!t.node.children.length;return n("div",{class:"selection-bar",children:[n("code",{children:w(t.node.path)}),n(C,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:o,onClick:()=>e.setSubtreeOpen(t,!0)}),n(C,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:o,onClick:()=>e.setSubtreeOpen(t,!1)}),n(C,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(t.node),onClick:()=>e.focus(t.node)})]})}function hr({reply:{tree:e,environment:t},clock:o,modules:r,outside:i}){let s=lt(e,o),a=!e.notes.some(u=>u.code==="no_steps"),l=[e.steps.length>1&&`mean of ${re(e.steps.length,"step")}`,o==="device"&&w(t.devices[0]??"")],c=[...Et(r),...Nt(i)];return n("section",{class:"step-summary","aria-label":"The step",children:[n("h1",{children:[n(H,{amount:W(s)}),n("small",{children:[`${o} time ${a?"per step":"in all"}`,...l].filter(Boolean).join(" \xB7 ")})]}),n("div",{children:[n(Be,{parts:c,wholeUs:s}),n(He,{parts:c})]})]})}function gr({model:e,view:t,update:o,searchBox:r,onLeaveSearch:i,hasFlops:s,clock:a,csv:l}){let c=u=>{["Escape","Enter","ArrowDown"].includes(u.key)&&(u.preventDefault(),u.key==="Escape"&&e.search(""),i())};return n("div",{class:"toolbar",children:[n("div",{class:"search",children:[n(O,{name:"search"}),n("input",{ref:r,type:"search","aria-label":"Search modules",placeholder:"Search by path or class",spellcheck:!1,value:t.search,onInput:u=>e.search(u.currentTarget.value),onKeyDown:c}),n("span",{role:"status",children:e.matches!==null&&re(e.matches,"match","matches")}),e.matches===null&&n("kbd",{"aria-hidden":"true",children:"/"})]}),n(C,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),n(C,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),n("span",{class:"divider"}),n(C,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,onClick:()=>o({fold:!t.fold})}),n(C,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:()=>o({byClass:!t.byClass})}),n("span",{class:"spacer"}),s&&n("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",n("input",{type:"number",min:0,step:"any",value:t.peak??"",onChange:({currentTarget:{valueAsNumber:u}})=>o({peak:u>0?u:null})})]}),n(se,{name:a,csv:l}),n(C,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var ti={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function br({columns:e,sort:t,onSort:o}){let r=t?.ascending?"ascending":"descending";return n("div",{role:"row",class:"row header","aria-rowindex":1,children:[ti,...e].map(({id:i,figure:s,title:a,definition:l})=>n("div",{role:"columnheader",class:`cell ${i}`,"aria-label":a,"aria-sort":t?.by===i?r:void 0,children:[n("button",{type:"button","aria-describedby":`define-${i}`,onClick:()=>o(s),children:[t?.by===i&&n(O,{name:"arrow"}),a]}),n("span",{role:"tooltip",id:`define-${i}`,children:l})]},i))})}var ye=28;function xr({row:e,index:t,columns:o,scale:r,query:i,model:s}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?s.setSubtreeOpen(e,!e.isOpen):s.setOpen(e,!e.isOpen):s.select(e)},u=a.reasons.forward&&a.reasons.forward===a.reasons.backward,p=u?o.filter(f=>f.id==="parameters"):o;return n("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${u?" never-ran":""}`,style:{top:`${t*ye}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===s.selected,onClick:()=>s.select(e),onDblClick:c,children:[n("div",{role:"gridcell",class:"cell name",title:w(a.path),children:[n("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&n(O,{name:"chevron"})}),n("span",{class:"label",children:n(_r,{text:a.label,query:i})}),a.className&&a.label.replace(/[_#]\d+(–\d+|, …)?$/,"")!==a.className&&n("span",{class:"class-name",children:n(_r,{text:a.className,query:i})}),a.count!==void 0&&n("span",{class:"count",children:["\xD7",a.count]})]}),u&&n("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-p.length,style:{gridColumn:`span ${o.length-p.length}`},children:a.reasons.forward}),p.map(f=>n(oi,{node:a,column:f,scale:r},f.id))]})}function oi({node:e,column:{id:t,figure:o},scale:r}){let i=e.figures[o],s=e.reasons[t],a=["flops","rate","covered"].includes(o);if(a&&(t==="flops"?i===0:i===null))return n("div",{role:"gridcell",class:"cell"});if(s||i===null)return n("div",{role:"gridcell",class:`cell reason ${t}`,children:s??(e.kind==="outside"?"":"unknown")});let l=e.kind==="outside"?Nt(e):Et(e.figures),c=t==="self"?r.self:r.phase;return n("div",{role:"gridcell",class:`cell ${t}`,children:t==="calls"?de(i):t==="parameters"?n(H,{amount:gn(i)}):t==="flops"||t==="rate"?n(H,{amount:ht(i)}):a?q(i,t==="covered"?100:r.rate):t==="share"?n(v,{children:[n("span",{class:"percentage",children:q(i,r.step)}),n(Be,{parts:l,wholeUs:r.step})]}):n(v,{children:[n(H,{amount:W(i)}),t!=="total"&&i>0&&n("span",{class:"fill",style:{"--share":i/c}})]})})}function _r({text:e,query:t}){let o=w(e),r=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!r)return n(v,{children:o});let i=o.toLowerCase().lastIndexOf(r),s=i+r.length;return n(v,{children:[o.slice(0,i),n("mark",{children:o.slice(i,s)}),o.slice(s)]})}var yr=12,ni=[["wide",7],["wider",10]],wr=64;function vr({grid:e,model:t,view:o,columns:r,stepUs:i}){let{rows:s,selectedIndex:a}=t,[l,c]=T({first:0,count:0}),u=P(()=>si(t.roots,i,1e12*(o.peak??0)),[t.roots,i,o.peak]),p=()=>{let b=Math.floor(e.current.scrollTop/ye),x=Math.floor((e.current.clientHeight-wr)/ye);c(d=>d.first===b&&d.count===x?d:{first:b,count:x})};Re(()=>{let b=new ResizeObserver(p);return b.observe(e.current),()=>b.disconnect()},[]),Re(()=>{a<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass]),Re(()=>{let b=e.current;if(a>=0){let x=a*ye,d=x+ye+wr-b.clientHeight;b.scrollTop=Math.min(x,Math.max(d,b.scrollTop))}p()},[a,o.selected]);let f=Math.max(Math.min(l.first,s.length-l.count)-yr,0),h=Math.min(f+l.count+2*yr,s.length),m=Array.from({length:h-f},(b,x)=>f+x);a>=h&&m.push(a),a>=0&&a<f&&m.unshift(a);let g=b=>{if(b.target!==e.current||b.altKey||b.metaKey)return;let x=ri(t,Math.max(l.count-1,1))[b.key];x&&(b.preventDefault(),x())};return n("div",{ref:e,role:"treegrid",class:`grid ${ni.filter(([,b])=>r.length>b).map(([b])=>b).join(" ")}`,"data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":s.length+2,"aria-activedescendant":a>=0?`row-${a}`:void 0,style:{"--columns":r.map(b=>`var(--${b.id}-width)`).join(" "),"--row-height":`${ye}px`},onScroll:p,onKeyDown:g,children:[n(br,{columns:r,sort:o.sort,onSort:t.sortBy}),n("div",{role:"rowgroup",class:"body",style:{height:`${s.length*ye}px`},children:m.map(b=>n(xr,{row:s[b],query:o.search.trim().toLowerCase(),index:b,columns:r,scale:u,model:t},s[b].node.key))}),n("div",{role:"row",class:"row footer","aria-rowindex":s.length+2,children:[n("div",{role:"gridcell",class:"cell name",children:"Whole step"}),r.map(({id:b})=>n("div",{role:"gridcell",class:`cell ${b}`,children:[b==="total"&&n(H,{amount:W(i)}),b==="share"&&n("span",{class:"percentage",children:"100.0%"})]},b))]})]})}function ri(e,t){let{rows:o,selected:r,selectedIndex:i}=e,s=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>s(i+1),ArrowUp:()=>s(i-1),PageDown:()=>s(i+t),PageUp:()=>s(i-t),Home:()=>s(0),End:()=>s(1/0)};if(!r)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=r.node.children.length>0;return{...a,ArrowRight:()=>r.isOpen?a.ArrowDown():l&&e.setOpen(r,!0),ArrowLeft:()=>r.isOpen?e.setOpen(r,!1):e.select(r.parent)," ":()=>l&&e.setOpen(r,!r.isOpen),Enter:()=>e.canFocus(r.node)&&e.focus(r.node)}}function si(e,t,o){let r={step:t,rate:o,phase:0,self:0};return Te(e,({figures:i})=>{for(let s of N)r.phase=Math.max(r.phase,i[s]??0);r.self=Math.max(r.self,i.self??0)}),r}function kr({context:e,node:t}){let{tree:o,view:r}=e;if(t.kind==="outside")return null;let i=N.filter(s=>t.work?.[s].flops&&(r.phase??s)===s);return n("section",{"aria-label":"FLOPs",children:[n("h3",{children:"FLOPs per step"}),!i.length&&n("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments.":"Not counted: add record_shapes=True."}),n("dl",{class:"figures",children:i.map(s=>{let a=it(t.work,[s]),l=at(a);return n(v,{children:[n("dt",{children:Z(s)}),n("dd",{children:[n("b",{children:[Zt(a.flops),"FLOP"]}),l&&` at ${Zt(l.perSecond)}FLOP/s`,l&&r.peak&&`, ${q(l.perSecond,1e12*r.peak)} of the peak`,l&&n("div",{class:"hint",children:["covers ",q(l.covered,1)," of its ",l.clock," time"]})]})]},s)})})]})}function Cr({context:e}){let t=E(e,"memory",{device:e.view.device});return n(A,{request:t,children:({total:o,device:r,peak:i,notes:s})=>n("section",{"aria-label":"Memory",children:[n("h3",{children:["Memory",r&&` on ${w(r)}`]}),n("dl",{class:"figures",children:so.filter(([a])=>ii.includes(a)&&o[a]!==null).map(([a,l,c])=>n(v,{children:[n("dt",{title:c,children:l}),n("dd",{children:[pe(o[a]),a==="peak_bytes"&&` (${q(o[a],i.allocated_bytes)})`]})]},a))}),n(L,{notes:s.filter(a=>a.code==="no_memory")})]})})}var ii=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function Rr({context:e,node:t}){let{recording:o,tree:r,clock:i,update:s}=e,a=t.figures.total!==null,l=E(e,"overview",a?{}:null),c=E(e,"detail",a&&o.has_trace?{}:null),u=new Set(t.members.map(f=>r.modules[f].extra_repr)),p=u.size===1?[...u][0]:null;return n("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[n("header",{children:[n("h2",{children:w(t.label)}),n("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>s({hidesDetails:!0}),children:n(O,{name:"close"})})]}),t.className&&(p||t.className!==t.label)&&n("code",{children:[w(t.className),p&&`(${p.split(`
`).map(w).join(`
`)})`]}),a?n(v,{children:[n("h3",{children:[Z(i)," time per step"]}),n(A,{request:l,children:f=>n(Ot,{overview:f,clock:i,onChoose:h=>s({steps:String(h)})})}),o.has_trace?n(A,{request:c,children:f=>n(ai,{data:f,node:t,context:e})}):n("p",{class:"hint",children:"Operators, kernels and shapes need the trace, which is not here."}),n(kr,{context:e,node:t}),n(Cr,{context:e})]}):n("p",{class:"hint",children:[Z(t.reasons.forward??"unknown"),": it has no times."]})]})}function ai({data:e,node:t,context:o}){let r=e.notes.filter(s=>s.code==="no_shapes"),i=t.kind!=="outside"&&(e.inputs.length>0||r.length>0);return n(v,{children:[i&&n("section",{"aria-label":"Inputs",children:[n("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:s,shapes:a,types:l},c)=>n("code",{title:w(l?.join(", ")??""),children:[w(s)," ",ue(a)]},c)),n(L,{notes:r})]}),e.phases.map(s=>n(ci,{part:s,steps:e.steps.length,context:o},s.phase))]})}var li={host:"Bound by the host's launches",device:"Bound by the device"};function ci(e){let{part:t,steps:o,context:r}=e,{phase:i,bound:s}=t,a=Z(i??"causes"),l=(u,p,f)=>f.length>0&&n("table",{"aria-label":`${a}: ${u}`,children:[n("caption",{children:[n("span",{children:u}),n("button",{type:"button",class:"link",onClick:()=>r.update({page:p,phase:i}),children:"All"})]}),n("tbody",{children:f.map(h=>n("tr",{style:{"--share":h.time_us/f[0].time_us},children:[n("th",{scope:"row",title:w(h.name),children:w(h.short_name)}),n("td",{class:"hint",children:h.calls!==null&&`\xD7${de(h.calls/o)}`}),n("td",{children:n(H,{amount:W(h.time_us/o)})})]},h.name))})]}),c=t.operators[r.clock];return!c.length&&!t.kernels.length?null:n("section",{class:`causes ${i??"outside"}`,"aria-label":a,children:[n("h3",{children:a}),s&&n("p",{children:[n("strong",{children:[li[s.by],"."]})," ",n("span",{class:"hint",children:["The device works ",S(s.device_us/o)," for this, and idles"," ",S(s.idle_us/o)," while the host is in it."]})]}),l(`Operators by self ${r.clock} time`,"ops",c),l("Kernels","kernels",t.kernels)]})}function Tr({context:e,reply:t,model:o}){let{tree:r,clock:i,selected:s,view:a,update:l}=e,c=P(()=>r.modules.some(g=>g.forward.flops),[r]),u=Tn(o.modelFigures,c,a.peak!==null),p=lt(r,i),f=$(null),h=$(null),m=()=>{f.current?.focus(),o.selected||o.select(o.rows[0])};return I({"/":()=>(h.current?.focus(),h.current?.select()),"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:()=>l({byClass:!a.byClass}),r:()=>l({fold:!a.fold}),i:()=>l({hidesDetails:!a.hidesDetails}),Escape:()=>a.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:m,ArrowUp:m,0:()=>o.sortBy(null),...Object.fromEntries(u.map((g,b)=>[b+1,()=>o.sortBy(g.figure)]))}),n(v,{children:[n(hr,{reply:t,clock:i,modules:o.modelFigures,outside:o.outside}),n(L,{notes:r.notes}),n(gr,{model:o,view:a,update:l,searchBox:h,hasFlops:c,onLeaveSearch:()=>f.current?.focus(),csv:()=>Hn(o.roots,i,p),clock:i}),n(mr,{model:o}),n("div",{class:"tree-and-detail",children:[n("div",{class:"tree",children:n(vr,{grid:f,model:o,view:a,columns:u,stepUs:p})}),s&&!a.hidesDetails&&n(Rr,{context:e,node:s})]}),n(fr,{model:o})]})}var pi={overview:ar,ops:sr,kernels:Xn,calls:Wn,memory:rr,flame:qn,timeline:dr};function Sr({recording:e,reply:t,clock:o,view:r,update:i}){let{tree:s}=t,a=In(s,o,r,i),l=P(()=>Fn(a.modules,a.outside,r,r.selected),[a.modules,a.roots,r.selected]),c={recording:e,tree:s,clock:o,selected:l,view:r,update:i},u=$(null),p=[null,...N.filter(g=>t.phases.includes(g)||g===r.phase)],f=(g,b,x)=>g.at((g.indexOf(b)+x)%g.length),h=()=>u.current?.showModal();I({"?":h,"]":()=>i({page:f(Ne,r.page,1)}),"[":()=>i({page:f(Ne,r.page,-1)}),p:()=>i({phase:f(p,r.phase,1)}),u:()=>i({selected:""}),d:()=>s.total.device_us!==null&&i({clock:f(Me,o,1)})});let m=r.page!=="tree"&&pi[r.page];return n(v,{children:[n(En,{context:c,phases:p,onHelp:h}),m?n(m,{context:c}):n(Tr,{context:c,reply:t,model:a}),n(Pn,{dialog:u,page:r.page})]})}function Pr({listing:e,recording:t,view:o,update:r,warning:i}){let[s,a]=T(0),{data:l,error:c,isLoading:u,progress:p}=Le(async(x,d)=>({id:t.id,reply:await xn(t.id,o.steps,x,d)}),[t.id,t.version,o.steps,s]),f=l?.id===t.id&&!c?l.reply:void 0;D(()=>{f&&!u&&f.version!==t.version&&a(s+1)},[e]);let h=f?.tree.total.device_us!=null,m=h?o.clock??"device":"host",g=x=>r({recording:x.id,steps:""}),b=e.recordings.find(x=>x.id===e.default);return n("div",{class:"recording","aria-busy":u,children:[n("div",{class:"top-bar",children:[n(Cn,{all:e.recordings,current:t,onChoose:g}),f&&n(Rn,{all:f.steps,shown:f.tree.steps,onChoose:x=>r({steps:x})}),b&&b.written_ms>t.written_ms&&n("button",{type:"button",class:"link",onClick:()=>g(b),children:"Show newest"}),f&&p!==void 0&&n(Yt,{fraction:p}),n("span",{class:"spacer warning",role:"status",children:i&&i!==c&&w(i)}),f&&n(vn,{clock:m,hasDevice:h,onChoose:x=>r({clock:x})})]}),f?n(Sr,{recording:t,reply:f,clock:m,view:o,update:r},t.id):c?n(Pe,{title:"This recording cannot be shown",message:c,children:[n(C,{label:"Try again",onClick:()=>a(s+1)}),o.steps&&n(C,{label:"Show all steps",onClick:()=>r({steps:""})})]}):n(Ae,{progress:p})]})}function Mr(){let[e,t]=an(),{listing:o,error:r,reload:i}=wn(),s=r??o?.problems.join(" ");if(!o?.recordings.length)return s?n(Pe,{title:"The recordings cannot be listed",message:s,children:n(C,{label:"Try again",onClick:i})}):o?n(bn,{folders:o.folders}):n(Ae,{});let a=o.recordings.find(l=>l.id===(e.recording||o.default));return a?n(Pr,{listing:o,recording:a,view:e,update:l=>t({recording:a.id,...l}),warning:s}):n(Pe,{title:"This recording is not in the log directory",message:e.recording,children:[n(C,{label:"Show newest",onClick:()=>t({recording:"",steps:""})}),n("select",{"aria-label":"Another recording",onChange:l=>t({recording:l.currentTarget.value,steps:""}),children:[n("option",{value:"",children:"Choose another\u2026"}),o.recordings.map(({id:l})=>n("option",{value:l,children:w(l)},l))]})]})}function Xm(){let e=document.createElement("style");e.textContent=[cn,un,fn,mn,hn,pn,dn].join(`
`),document.head.append(e),document.title="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),rn(),Ro(n(Mr,{}),document.body.appendChild(document.createElement("main")))}export{Xm as render};
