var R,Wt,Xn,ae,xt,qe,qt,ze,jt,yt,wt,Qn,$e=Symbol.for("pv"),je={},Xe=[],Yn=/^m(i|n|o|s|text|space)$/,Xt=Array.isArray,Qt=Xe.slice,he=Object.assign;function fe(e){e&&e.parentNode&&e.remove()}function Ve(e,t,o,r,i){var s={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:$e,__v:i||++Wt,__i:-1,__u:0};return!i&&R.vnode&&R.vnode(s),s}function v(e){return e.children}function Ge(e,t){this.props=e,this.context=t,this.__g=0}function ge(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ge(e.__,e.__i+1)}function Vt(e){(8&e.__g||(e.__g|=8,ae.push(e),qe++))&&xt==R.debounceRendering||((xt=R.debounceRendering)||queueMicrotask)(Yt)}function Yt(){try{for(var e,t,o,r,i,s,a,l=1;ae.length;)if(R.__k&&R.__k(),ae.length>l&&ae.sort(qt),e=ae.shift(),l=ae.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,s=[],a=[],(o=he({constructor:$e},t)).__v=t.__v+1,R.vnode&&R.vnode(o),vt(i,o,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,s,r||ge(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,to(s,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(qe=ae.length)&&(xt||queueMicrotask)(Yt)}}function Zt(e,t,o,r,i,s,a,l,c,u,p){var f,h,d,b,g,_,m,x=r.__k||Xe;for(Xt(t)||(t=[t]),c=Zn(o,t,x,c,_=t.length),f=0;f<_;f++)(d=o.__k[f])!=null&&(h=~d.__i&&x[d.__i]||je,d.__i=f,m=vt(e,d,h,i,s,a,l,c,u,p),b=d.__e,(h.ref!=d.ref||8&h.__u)&&(h.ref&&kt(h.ref,null,d,h),d.ref&&p.push(d.ref,d.__c||b,d)),g=g||b,!(4&d.__u)||d.__v&&c&&c==h.__e&&typeof d.type=="function"?typeof d.type=="function"&&m!==void 0?c=m:b&&(c=b.nextSibling):c=Jt(d,c,e,!h.__v),h.__&&(h.__=h.__e=null),d.__u&=-21);return o.__e=g,c}function Zn(e,t,o,r,i){var s,a,l,c,u,p,f,h,d,b=o.length,g=b,_=0,m=0,x=e.__k=Array(i);for(s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=x[s]=Ve(null,a):Xt(a)?a=x[s]=Ve(v,{children:a}):a.constructor===$e&&a.__b?a=x[s]=Ve(a.type,a.props,a.key,a.ref,a.__v):x[s]=a,c=s+_,a.__=e,a.__b=e.__b+1,l=null,~(u=a.__i=Jn(a,o,c,g))&&(g--,(l=o[u])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,u==c-1?_--:u==c+1?_++:u!=c&&(u>c?_--:_++,m=1)):(~u||(i>b?_--:i<b&&_++),typeof a.type!="function"&&(a.__u|=4))):x[s]=null;if(m){for(p=[],f=[],s=0;s<i;s++)if((a=x[s])&&16&a.__u){for(_=0,h=p.length;_<h;)p[d=_+h>>1]<a.__i?_=d+1:h=d;p[_]=a.__i,f[s]=_+1}for(_=p.length;s--;)f[s]&&(f[s]==_?_--:x[s].__u|=4)}if(g)for(s=0;s<b;s++)!(l=o[s])||2&l.__u||(l.__e==r&&(r=ge(l)),Ct(l,l));return r}function Jt(e,t,o,r){var i,s,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(s=0;s<i.length;s++)(a=i[s])&&(a.__=e,t=Jt(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=ge(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Jn(e,t,o,r){var i,s=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&s==null||c&&s==l.key&&a==l.type)return o;if(r>(c?1:0)){for(i=o-1;i>=0;i--)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i;for(i=o+1;i<t.length;i++)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i}return-1}function Gt(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function Ke(e,t,o,r,i){var s,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Gt(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Gt(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=wt[t]||(wt[t]=er(t)),(e.__a||(e.__a={}))[t]=yt,s=t!=(t=t.replace(jt,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function er(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[ze]==null)t[ze]=yt++;else if(t[ze]<this.__a[e])return;return o(R.event?R.event(t):t)}}}function vt(e,t,o,r,i,s,a,l,c,u){var p,f,h,d,b,g,_,m,x,y,k,E,I,X,Q,Le,Y,Z,q=t.type;if(t.constructor!==$e)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(t.__u|=c,f=s=[],p.nodeType==8?l=We(p,s):s.push(p),l=s[0]||l),(p=R.__b)&&p(t);e:if(typeof q=="function"){h=a.length;try{if(m=t.props,x=(p=q.prototype)&&p.render,y=(p=q.contextType)&&r[p.__c],k=p?y?y.props.value:p.__:r,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(x?t.__c=d=new q(m,k):(t.__c=d=new Ge(m,k),d.constructor=q,d.render=or),y&&y.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),x&&(d.__s||(d.__s=d.state),q.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=he({},d.__s)),he(d.__s,q.getDerivedStateFromProps(m,d.__s)))),b=d.props,g=d.state,d.__v=t,o.__c){if(m!==b&&x&&!q.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(m,k),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(m,d.__s,k)===!1){t.__v!=o.__v&&(d.props=m,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(K){K&&(K.__=t)}),Xe.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=ge(o);break e}d.componentWillUpdate&&d.componentWillUpdate(m,d.__s,k),x&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(b,g,_)})}else x&&!q.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),x&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=k,d.props=m,d.__P=e,d.__g&=-5,E=R.__r,I=x?1:25;do d.__g&=-9,E&&E(t),p=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--I);x&&(Xe.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=he({},r,d.getChildContext())),x&&o.__c&&d.getSnapshotBeforeUpdate&&(_=d.getSnapshotBeforeUpdate(b,g)),X=p&&p.type===v&&p.key==null?p.props.children:p,m.__P&&(p=l,i=(e=m.__P).namespaceURI,c=s=null,o.props&&o.props.__P!=e&&(o.__k.some(function(K){K&&Ct(K,K)}),o.__k=null),l=o.__k&&ge(o,0)),l=Zt(e,X,t,o,r,i,s,a,l,c,u),m.__P&&(t.__e=null,l=p),t.__u&=-161,f&&f.some(fe),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(K){if(a.length=h,t.__v=null,c||s)if(K&&K.then){if(t.__u|=128|c,s){for(~(Y=s.indexOf(l||void 0))||(Y=s.length);(Z=s[Y-1])&&Z.nodeType==8;)Y--;for(;Y<s.length;Y++)if(Z=s[Y])if(s[Y]=null,Q){if(Z==Le)break}else{if(Z.nodeType!=8)break;Z.data.startsWith("$s")&&(Le=We(Q=Z))}}if(!Q){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;Q=l}(p=We(Q=t.__c.__z||(t.__c.__z=Q)))?(t.__e=Q,l=p):t.__e=l,l=l&&l.nextSibling}else s&&s.some(fe);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Ue){Ue&&(Ue.__=t)}),K&&K.then||eo(t),(p=o.__c)&&p.__v!=t&&((t.__c=p).__v=t),R.__e(K,t,o)}}else l=t.__e=tr(o.__e,t,o,r,i,s,a,c,u,e);return(p=R.diffed)&&p(t),l}function We(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function eo(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(eo))}function to(e,t,o){for(var r=0;r<o.length;)kt(o[r++],o[r++],o[r++]);R.__c&&R.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){R.__e(s,i.__v)}})}function tr(e,t,o,r,i,s,a,l,c,u){var p,f,h,d,b,g,_,m,x=o.props||je,y=t.props,k=t.type;if(k=="svg"?i="http://www.w3.org/2000/svg":k=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),s){for(p=0;p<s.length;p++)if((b=s[p])&&(k?b.localName==k:b.nodeType==3)){e=b,s[p]=null;break}}if(!e){if(m=u.ownerDocument||document,!k)return m.createTextNode(y);e=m.createElementNS(i,k,y.is?y:u),l&&(R.__m&&R.__m(t,s),l=!1),s=null}if(k){if(u=k=="template"&&e.content||e,s=k=="textarea"&&y.defaultValue!=null?null:s&&Qt.call(u.childNodes),!l&&s)for(x={},p=0;p<e.attributes.length;p++)x[(b=e.attributes[p]).name]=b.value;for(p in x)b=x[p],p=="dangerouslySetInnerHTML"?h=b:p=="children"||p in y||p=="value"&&"defaultValue"in y||p=="checked"&&"defaultChecked"in y||Ke(e,p,null,b,i);for(p in y)b=y[p],p=="children"?d=b:p=="dangerouslySetInnerHTML"?f=b:p=="value"?g=b:p=="checked"?_=b:l&&typeof b!="function"||x[p]===b||Ke(e,p,b,x[p],i);f?(l||h&&(f.__html==h.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Yn.test(k))&&(i="http://www.w3.org/1999/xhtml"),Zt(u,d,t,o,r,i,s,a,s?s[0]:o.__k&&ge(o,0),l,c),s&&s.some(fe)),l&&k!="textarea"||(p="value",k=="progress"&&g==null?e.removeAttribute(p):g==null||g===e[p]&&(k!="progress"||g)||Ke(e,p,g,x[p],i),p="checked",_!=null&&_!=e[p]&&Ke(e,p,_,x[p],i))}else x===y||l&&e.data==y||(e.data=y);return e}function kt(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){R.__e(i,o)}}function Ct(e,t,o){var r,i,s,a;if(R.unmount&&R.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||kt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){R.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Ct(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(i=We(r,s=[]))&&(r==e.__e&&s.some(fe),fe(i),fe(r)),fe(e.__e)),e.__e=e.__c=e.__=null}function or(e,t,o){return this.constructor(e,o)}function oo(e,t){var o,r,i,s;R.__&&R.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=Ve(v,{children:[e]}),i=[],s=[],vt(t,t.__k,r||je,je,t.namespaceURI,r?null:t.firstChild?Qt.call(t.childNodes):null,i,r?r.__e:t.firstChild,o,s),to(i,t.__k,s),t.__k.props.children=null}R={__e:function(e,t,o,r){for(var i,s,a;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(l){e=l}}throw qe=0,e}},Wt=0,Xn=function(e){return e!=null&&e.constructor===$e},Ge.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=he({},this.state)),typeof e=="function"&&(e=e(he({},o),this.props)),e&&(he(o,e),this.__v&&(t&&this.__k.push(t),Vt(this)))},Ge.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Vt(this))},Ge.prototype.render=v,ae=[],qe=0,qt=function(e,t){return e.__v.__b-t.__v.__b},ze=Symbol(),jt=/(PointerCapture)$|Capture$/i,yt=0,wt={},Qn=0;var po,G,no,Rt=Object.is,De=0,uo=[],Qe=[],L=R,ro=L.__r,so=L.diffed,io=L.__c,ao=L.unmount;function Ye(e){var t=po++;L.__h&&L.__h(G,t,De||e),De=0;var o=G.__H||(G.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function T(e){return De=1,nr(fo,e)}function nr(e,t,o){var r,i=Ye(2);return i.t=e,i.__c||(i.__=[o?o(t):fo(void 0,t),function(s){var a=(i.__N||i.__)[0],l=i.t(a,s);Rt(a,l)||(i.__N=[l,i.__[1]],i.__c.setState({}))}],i.__c=G,G.__f||(G.__f=!0,G.shouldComponentUpdate=(r=G.shouldComponentUpdate,function(s,a,l){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=s;if(c.__.some(function(h){h.__N&&(u=!0,Rt(h.__[0],h.__N[0])||(p=!0))}),r){var f=r.call(this,s,a,l);return u?f||p:f}return!u||p}))),i.__}function O(e,t){var o=Ye(3);!L.__s&&Tt(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,G.__H.__h.push(o))}function be(e,t){var o=Ye(4);!L.__s&&Tt(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,G.__h.push(o))}function A(e){return De=5,N(function(){return{current:e}},[])}function N(e,t){var o=Ye(7);return Tt(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Ie(e,t){return De=8,N(function(){return e},t)}function mo(e){for(var t,o=[],r=function(){try{Fe(t)}catch(i){e?L.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},o.push(t))}};t=Qe.shift();)r();Qe=o}function rr(){var e;do for(mo(1);e=uo.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Fe),t.__h.some(St),t.__h=[]}catch(o){t.__h=[],L.__e(o,e.__v)}}while(Qe.length)}L.__k=mo,L.__r=function(e){ro&&ro(e);var t=e.__c,o=t.__H;o&&(G==t?t.__h=[]:(o.__h.some(Fe),o.__h.some(St)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),G=t,po=0},L.diffed=function(e){so&&so(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&co(uo.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),G=null},L.__c=function(e,t){t.some(function(o){try{o.__h.some(Fe),o.__h=o.__h.filter(function(r){return!r.__||St(r)})}catch(r){o.__h=[function(){throw r}]}}),io&&io(e,t)},L.unmount=function(e){ao&&ao(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}i.__P=o,co(Qe.push(i))}else Fe(i)}catch(s){t=s}}),r.__H=void 0,t&&L.__e(t,r.__v))};var lo=typeof requestAnimationFrame=="function";function sr(e){var t=function(){clearTimeout(o),lo&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=lo&&requestAnimationFrame(t)}function co(e){e!=1&&no==L.requestAnimationFrame||((no=L.requestAnimationFrame)||sr)(rr)}function Fe(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function St(e){e.__c=e.__()}function Tt(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!Rt(o,e[r])})}function fo(e,t){return typeof t=="function"?t(e):t}var D=["forward","backward","recompute","communication"],ve=["host","device"];var ke=["operator","range","optimizer","dataloader","runtime","kernel","copy"],ho=["name","shape","module","site"];var _e=[...D,"total","self","calls","parameters"],J="outside:",go=Object.fromEntries(_e.map(e=>[e,null]));function bo(e,t){let o=[],r=new Map;for(let[i,s]of e.modules.entries()){let a={key:s.path,kind:"module",label:s.name,path:s.path,className:s.class,members:[i],figures:ir(s,t,e.steps.length),reasons:s.reasons,children:[]};r.set(s.path,a),(r.get(s.parent)?.children??o).push(a)}return o}function _o(e,t){let o=(i,s,a,l=[])=>({key:J+i,kind:"outside",label:s,path:s,className:null,members:[],figures:{...go,total:a},reasons:{},children:l}),r=e.outside.map(i=>o(i.name,i.name,(i[`${t}_us`]??0)/e.steps.length)).filter(i=>i.figures.total);return o("","Outside modules",le(r).total??0,r)}function Ze(e,t){return(e.total[`${t}_us`]??0)/e.steps.length}function le(e){let t={...go};for(let o of _e)t[o]=Pt(e.map(r=>r.figures[o]));return t}function Je(e){let t=D.filter(r=>e.every(i=>i.reasons[r])),o=e.find(r=>!r.reasons.forward)??e[0];return Object.fromEntries(t.map(r=>[r,o?.reasons[r]]))}function xe(e,t){for(let o of e)t(o)!==!1&&xe(o.children,t)}function ee(e,t){for(let o of e){if(o.key===t)return[o];let r=ee(o.children,t);if(r.length)return[o,...r]}return[]}function ir(e,t,o){let r=s=>s===null?null:s/o,i=s=>r(e[s][`${t}_us`]);return{forward:i("forward"),backward:i("backward"),recompute:i("recompute"),communication:i("communication"),total:Pt(D.map(i)),self:r(Pt(D.map(s=>e[s][`${t}_self_us`]))),calls:r(e.calls),parameters:e.parameters}}function Pt(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}var xo="",wo={rows:new Map,subtrees:new Map};function et(e,t,o){let r=new Map(e.rows);for(let i of t)r.set(i.key,o);return{...e,rows:r}}function yo(e,t,o){let[r,i]=[new Map(e.rows),new Map(e.subtrees)];return xe([t],s=>{r.delete(s.key),i.delete(s.key)}),{rows:r,subtrees:i.set(t.key,o)}}function vo(e){return{rows:new Map,subtrees:new Map([[xo,e]])}}function Nt(e){let t=r=>r.figures.total??0;if(!e.length)return[];let o=e.reduce((r,i)=>t(i)>t(r)?i:r);return[o.key,...t(o)?Nt(o.children):[]]}function ko(e,t,o){let r=[],i=(s,a,l)=>s.forEach((c,u)=>{let p=t.subtrees.get(c.key)??l,f=t.rows.get(c.key)??p??o.has(c.key),h={node:c,level:(a?.level??0)+1,position:u+1,siblings:s.length,isOpen:f&&c.children.length>0,parent:a};r.push(h),h.isOpen&&i(c.children,h,p)});return i(e,void 0,t.subtrees.get(xo)),r}function tt({rows:e,subtrees:t}){let o=(r,i,s)=>[...r].map(([a,l])=>`${l?i:s}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function ot(e){let[t,o]=[new Map,new Map];for(let r of e.split(",").filter(i=>/^[oc]:/i.test(i))){let i=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(/^[oc]/.test(r)?t:o).set(i,/^o/i.test(r))}return{rows:t,subtrees:o}}function Co(e,t){let o={headings:[],lanes:[],height:38};for(let{label:r,module_lanes:i,call_lanes:s}of e){let a=t.has(r);o.headings.push({label:r,top:o.height,isClosed:a}),o.height+=24;for(let l=0;l<i+s;l++){let c=!a||l===i;l&&l===i&&!a&&(o.height+=4),o.lanes.push(c?{top:o.height,isModules:l<i}:void 0),c&&(o.height+=17)}o.height+=4}return o}function Ro([e,t],o,r,i){let s=Math.max((t-e)*o,.05),a=e+(t-e-s)*r;return No([a,a+s],i)}function So([e,t],o,r){let i=(t-e)*o;return No([e+i,t+i],r)}function j([e,t],o){let r=Math.max((t-e)*o,(.05-t+e)/2);return[e-r,t+r]}function To([e,t],o){let r=(t-e)*110/o,i=Math.floor(Math.log10(r)),s=[1,2,5,10].map(c=>c*10**i).find(c=>c>=r);if(!s||!Number.isFinite(s))return[];let a=Math.max(3-Math.floor(Math.log10(s)+1e-9),0),l=Math.max(Math.ceil(e/s),0);return Array.from({length:Math.max(Math.floor(t/s)-l+1,0)},(c,u)=>{let p=(l+u)*s;return{us:p,label:`${(p/1e3).toFixed(a)} ms`}})}function Po(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}function No([e,t],[o,r]){let i=Math.min(t-e,r-o),s=Math.min(Math.max(e,o),r-i);return[s,s+i]}var Ce=["tree","overview","ops","kernels","calls","flame","timeline"];function Eo(e,t){let o=(...r)=>r.some(i=>i in t&&t[i]!==e[i]);return{...e,...o("page")&&{filter:"",tableSort:""},...o("steps","selected","phase")&&{offset:0},...o("steps")&&{range:null},...t}}var Et="p.modtime.";function Mt(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=a=>t.get(Et+a)??"",r=(a,l)=>a.find(c=>c===o(l)),i=a=>ke.filter(l=>o(a).split(",").includes(l)),s=r(_e,"sort");return{recording:o("recording"),steps:o("steps"),clock:r(ve,"clock")??null,sort:s?{by:s,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",fold:o("fold")==="1",expansion:ot(o("open")),searchExpansion:ot(o("searchOpen")),classExpansion:ot(o("classOpen")),selected:o("selected"),phase:r(D,"phase")??null,page:r(Ce,"view")??"tree",hidesDetails:o("details")==="0",groupBy:r(ho,"groupBy")??"name",kinds:i("kinds"),callKinds:i("callKinds"),filter:o("filter"),tableSort:o("tableSort"),offset:/^\d{1,12}$/.test(o("offset"))?Number(o("offset")):0,range:Po(o("range"))}}function Mo(e,t){let o={recording:t.recording,steps:t.steps,clock:t.clock,sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",fold:t.fold&&"1",open:tt(t.expansion),searchOpen:tt(t.searchExpansion),classOpen:tt(t.classExpansion),selected:t.selected,phase:t.phase,view:t.page!=="tree"&&t.page,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,offset:t.offset>0&&String(t.offset),range:t.range?.map(s=>s.toFixed(3)).join()},r=(e.slice(1)||"modtime").split("&").filter(s=>!s.startsWith(Et)),i=Object.entries(o).flatMap(([s,a])=>a?[new URLSearchParams({[Et+s]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...i].join("&")}`}var ar=300,Oo=-1/0;function Ao(){let{body:e}=parent.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}function Lo(){let[e,t]=T(0),o=Ie(()=>t(r=>r+1),[]);return O(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function $o(){let[e,t]=T(()=>Mt(parent.location.hash));return O(()=>{let o=()=>Be()&&t(Mt(parent.location.hash));return parent.addEventListener("hashchange",o),()=>parent.removeEventListener("hashchange",o)},[]),O(()=>{let r=setTimeout(()=>{if(!Be())return;let{history:i,location:s}=parent,a=Mo(s.hash,e);i.replaceState(i.state,"",s.pathname+s.search+a),Oo=performance.now()},Oo+ar-performance.now());return()=>clearTimeout(r)},[e]),[e,Ie(o=>t(r=>Eo(r,o)),[])]}function Be(){return/^#?(modtime)?(&|$)/.test(parent.location.hash)}function Fo(e){O(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&Be()&&e(o)};return window.addEventListener("keydown",e),parent!==window&&parent.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),parent.removeEventListener("keydown",t)}},[e])}var Do=`:root {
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
`;var Io=`.canvas {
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
  grid-template-columns: 64px 1fr;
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
`;var Bo=`.button {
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
`;var Ho=`.tree-and-detail {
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
`;var Uo=`.grid {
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
.cell.parameters .unit {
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
  }
  .wide .fill {
    display: none;
  }
  .wide .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
`;var Ko=`.recording {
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
.notice h1 {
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
`;var zo=`.answer {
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
  max-width: 11cqw;
}
.table [aria-label="Kernels"] tbody th button {
  max-width: 23cqw;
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
.launches {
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
`;var hr=Symbol.for("pv"),gr=0;function n(e,t,o,r,i,s){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var u={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:hr,__v:--gr,__i:-1,__u:0};return(i||s)&&(u.__source=i,u.__self=s),R.vnode&&R.vnode(u),u}var br={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",close:"M4 4l8 8M12 4l-8 8"};function M({name:e}){return n("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:n("path",{d:br[e]})})}function C({label:e,icon:t,shortcut:o,isPressed:r,disabled:i,onClick:s}){return n("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":r,disabled:i,onClick:s,children:[t&&n(M,{name:t}),e]})}var _r=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),xr=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12});function H(e){return e?Go(e,_r):{number:"0",unit:""}}function S(e){let{number:t,unit:o}=H(e);return`${t} ${o}`.trim()}function nt(e){return e>1?`per step, mean of ${oe(e,"step")}`:""}function we(e){return e&&JSON.stringify(e).replaceAll(",",", ")}function te(e){return e.charAt(0).toUpperCase()+e.slice(1)}function Vo(e){return e<1e3?{number:String(e),unit:""}:Go(e,xr)}function ne(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function ce(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function oe(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function Re(e){let t=new Set(e),o=e.filter(r=>!t.has(r+1));return e.filter(r=>!t.has(r-1)).map((r,i)=>r===o[i]?r:`${r}-${o[i]}`).join(",")}function w(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Go(e,t){let[o,r]=t.find(([,s])=>e/s<999.5)??t.at(-1),i=e/r;return{number:i.toFixed(i<9.995?2:i<99.95?1:0),unit:o}}var wr=`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;function Ot({fraction:e}){return n("progress",{"aria-label":"Reading the trace",value:e??0})}function Se({progress:e}){if(e===void 0)return n("div",{class:"notice loading",children:n("h1",{children:"Loading\u2026"})});let t=e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026";return n("div",{class:"notice loading",children:[n(Ot,{fraction:e}),n("h1",{children:t})]})}function ye({title:e,message:t,children:o}){return n("div",{class:"notice",role:"alert",children:[n("h1",{children:e}),n("p",{class:"cause",children:w(t)}),n("div",{children:o})]})}function Wo({folders:e}){return n("div",{class:"notice",children:[n("h1",{children:"No traces yet"}),n("p",{children:["There are none in ",n("code",{children:w(e.join(", "))}),". These three lines record one:"]}),n("pre",{children:wr}),n("p",{children:["Point the handler at that folder, and the trace will appear here. To see an example first, run ",n("code",{children:"modtime demo"}),"."]})]})}function qo(e){return At("recordings",{},e,()=>{})}function jo(e,t,o,r){return At("tree",{recording:e,steps:t,wait:"0.4"},o,r)}function Xo(e,t,o,r){return At(e,{...t,wait:"0.4"},o,r)}async function At(e,t,o,r){for(;;){let i=await fetch(`${e}?${new URLSearchParams(t)}`,{signal:o}).catch(()=>{throw new Error("TensorBoard does not answer. Is it still running?")});if(!i.ok){let a=await i.json().catch(()=>({}));throw new Error(a.error??`TensorBoard answered with status ${i.status}.`)}let s=await i.json();if(i.status!==202)return s;r(s.progress)}}function Te(e,t){let[o,r]=T({isLoading:!0});return O(()=>{let i=new AbortController,s=a=>{i.signal.aborted||r(({data:l})=>({data:l,...a}))};return s({isLoading:!0}),e(i.signal,a=>s({isLoading:!0,progress:a})).then(a=>s({isLoading:!1,data:a}),a=>s({isLoading:!1,error:a.message})),()=>i.abort()},t),o}var yr=5e3,vr=12e4,kr=50;function Qo(){let[e,t]=Lo(),{data:o,error:r,isLoading:i}=Te(qo,[e]),s=A(0);return O(()=>{if(i)return void(s.current=performance.now());let a=kr*(performance.now()-s.current),c=setInterval(()=>!document.hidden&&Be()&&t(),Math.min(Math.max(a,yr),vr));return()=>clearInterval(c)},[i]),{listing:o,error:r,reload:t}}function Yo({clock:e,hasDevice:t,onChoose:o}){return n("div",{class:"switch",role:"group","aria-label":"Clock",children:[n("button",{type:"button","aria-pressed":e==="device",disabled:!t,title:t?"Time of the GPU's kernels, copies and sets (d)":"device time not recorded: add ProfilerActivity.CUDA",onClick:()=>o("device"),children:"Device"}),n("button",{type:"button","aria-pressed":e==="host",title:"Wall time on the CPU (d)",onClick:()=>o("host"),children:"Host"})]})}function Zo(e,t,o){let r=new Map,i=a=>+(a===t||o==="worker"&&a.cycle===t.cycle),s=(a,l)=>i(a)-i(l)||a.written_ms-l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=r.get(a[o]);(!l||s(a,l)>0)&&r.set(a[o],a)}return[...r.values()]}var Cr=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],Rr=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function Jo({all:e,current:t,onChoose:o}){return n(v,{children:Cr.map(([r,i])=>{let s=Zo(e,t,r);return n("div",{class:"picker",children:[n("label",{for:r,children:i}),n("select",{id:r,value:t.id,onChange:a=>o(s[a.currentTarget.selectedIndex]),children:s.map(a=>n("option",{value:a.id,children:r==="cycle"?`${a.cycle} \xB7 ${Rr.format(a.written_ms)}`:w(a[r])},a.id))})]},r)})})}function en({all:e,shown:t,onChoose:o}){let[r,i]=T(t);O(()=>i(t),[t]);let s=A(null),a=u=>{i(u),o(Re(u))},l=u=>{let{left:p,bottom:f}=s.current.getBoundingClientRect();Object.assign(u.style,{left:`${p}px`,top:`${f+4}px`})},c=Re(r).replaceAll("-","\u2013").replaceAll(",",", ");return n("div",{class:"picker",children:[n("label",{for:"steps",children:"Steps"}),n("button",{id:"steps",ref:s,type:"button",class:"select",popovertarget:"step-list",children:r.length===e.length&&e.length>1?`All (${c})`:c}),n("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:u=>l(u.currentTarget),children:[n(C,{label:"All steps",onClick:()=>a(e)}),e.map(u=>n("div",{children:[n("label",{children:[n("input",{type:"checkbox",checked:r.includes(u),disabled:r.length===1&&r[0]===u,onChange:()=>a(e.filter(p=>r.includes(p)!==(p===u)))}),"Step ",u]}),n("button",{type:"button",class:"link","aria-label":`Only step ${u}`,onClick:()=>a([u]),children:"Only"})]},u))]})]})}function re(e,t,o){return{id:e,figure:e==="share"?"total":e,title:t,definition:o}}var Lt=[re("forward","Forward","Time inside the module's forward calls, children included."),re("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),re("recompute","Recompute","Forward calls that checkpointing ran again during backward."),re("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),re("total","Total","Forward, backward, recompute and communication together."),re("self","Self","The part of the total that belongs to none of the module's children."),re("share","Share of step","The total as a share of the whole step, coloured by phase."),re("calls","Calls","Forward calls per step. Recomputation does not count."),re("parameters","Params","Parameters, children included. Within a module, tied ones count once.")];function tn(e){return Lt.filter(({id:t})=>t==="recompute"||t==="communication"?!!e[t]:t==="share"||t==="total"||e[t]!==null)}var Sr=[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the row's subtree"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["[","]"],"Previous or next view"],[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Switch between device and host"],[["x"],"Export CSV"],[[",","."],"Calls: previous or next page"],[["+","-"],"Timeline: zoom"],[["l"],"Timeline: go to the launch or kernel"],[["?"],"Show this help"]];function on({dialog:e}){return n("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[n("form",{method:"dialog",children:n("button",{class:"button","aria-label":"Close",children:n(M,{name:"close"})})}),n("section",{children:[n("h2",{children:"Keys"}),n("dl",{children:Sr.map(([t,o])=>n("div",{children:[n("dt",{children:t.map(r=>n("kbd",{children:r},r))}),n("dd",{children:o})]},o))})]}),n("section",{children:[n("h2",{children:"Columns"}),n("p",{children:"Each is a mean per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU."}),n("dl",{children:Lt.map(({title:t,definition:o})=>n("div",{children:[n("dt",{children:t}),n("dd",{children:o})]},t))})]})]})}var nn={tree:"Tree",overview:"Overview",ops:"Operators",kernels:"Kernels",calls:"Calls",flame:"Flame graph",timeline:"Timeline"};function rn({context:{view:e,update:t,selected:o},phases:r,onHelp:i}){return n("div",{class:"view-bar",children:[n("nav",{"aria-label":"Views",children:Ce.map(s=>n("button",{type:"button","aria-current":s===e.page?"page":void 0,onClick:()=>t({page:s}),children:nn[s]},s))}),e.page!=="tree"&&n("h1",{class:"unseen",children:nn[e.page]}),n("div",{class:"subject",children:o&&n("span",{class:"chip",children:[n("span",{children:n("bdi",{children:w(o.path)})}),n("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${w(o.path)}`,onClick:()=>t({selected:""}),children:n(M,{name:"close"})})]})}),n("select",{"aria-label":"Phase",title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:s=>t({phase:r[s.currentTarget.selectedIndex]}),children:r.map(s=>n("option",{value:s??"",children:s?te(s):"All phases"},s))}),n(C,{label:"Help",icon:"info",shortcut:"?",onClick:i})]})}var $t=/^(|.*\D)(\d+)$/s;function Tr(e){return e.label.startsWith(`${e.className}_`)}function Ft(e){let t=Pr(),o=(i,s)=>{let[a,l]=[$t.exec(i.label),$t.exec(s.label)];return!a||!l||a[1]!==l[1]||l[1]&&!s.children.length||s.figures.parameters===null&&!s.children.length?!1:Number(l[2])===Number(a[2])+1&&t(i)===t(s)},r=(i,s)=>{let a=[];for(let l of i){let c=a.at(-1);c&&o(c.at(-1),l)?c.push(l):a.push([l])}return a.map(l=>{let c=l.length>1?Nr(l,s):l[0];return{...c,children:r(c.children,c)}})};return r(e)}function Pr(){let e=new Map,t=new Map,o=r=>{if(!t.has(r)){let i=r.children.map(a=>[Tr(a)?"":a.label,o(a)]),s=JSON.stringify([r.className,r.figures.parameters,i]);e.has(s)||e.set(s,e.size),t.set(r,e.get(s))}return t.get(r)};return o}function Nr(e,t){let o=`${e[0].label}\u2013${$t.exec(e.at(-1).label)[2]}`;return{...sn(e,t?`${t.path}.${o}`:o),label:t&&/^\d/.test(o)?`${t.label}.${o}`:o}}function sn(e,t){let o=e[0],r=e.every(i=>i.label===o.label);return{key:t,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:t,className:o.className,count:e.length*(o.count??1),members:e.flatMap(i=>i.members),figures:le(e),reasons:Je(e),children:o.children.map((i,s)=>sn(e.map(a=>a.children[s]),`${t}.${i.label}`))}}function an(e){let t=new Map,o=new Set,r=i=>{let s=i.className??"unknown class";t.has(s)||t.set(s,{all:[],outermost:[]});let a=t.get(s),l=!o.has(s);a.all.push(i),l&&a.outermost.push(i),o.add(s),i.children.forEach(r),l&&o.delete(s)};return e.forEach(r),[...t].map(([i,{all:s,outermost:a}])=>{let{self:l,calls:c}=le(s);return{key:`class:${i}`,kind:"class",label:i,path:i,className:null,count:s.reduce((u,p)=>u+(p.count??1),0),members:s.flatMap(u=>u.members),figures:{...le(a),self:l,calls:c},reasons:Je(a),children:s.map(u=>({...u,label:u.path,className:null,children:[]}))}})}function ln(e,t){let o=t.toLowerCase(),r=new Set,i=0,s=(l,c)=>l.flatMap(u=>{let p=s(u.children,!1),f=Er(u,o);return f&&(i+=1),p.length?(r.add(u.key),[f&&!c?u:{...u,children:p}]):f?[u]:[]});return{nodes:s(e,!0),ancestors:r,matches:i}}function Er(e,t){let o=e.path.toLowerCase(),r=o.lastIndexOf(t);return r>=0&&r+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function rt(e,t){if(!t)return e;let o=({figures:r})=>{let i=r[t.by];return i===null?Number.MAX_VALUE:t.ascending?i:-i};return e.map(r=>({...r,children:rt(r.children,t)})).sort((r,i)=>o(r)-o(i))}function cn(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function st(e,t,o){let r=o.search.trim(),i=ee(e,o.focus),s=i.length||!o.fold?i:ee(Ft(e),o.focus),a=s.length?s.slice(-1):e;o.fold&&!r&&(a=Ft(a)),o.byClass&&(a=an(a));let l=new Set([J,...o.byClass?[]:Nt(a)]);if(a=rt(a,o.sort),!s.length&&t.children.length&&(a=[...a,...rt([t],o.sort)]),!r)return{roots:a,openByDefault:l,trail:s,matches:null};let{nodes:c,ancestors:u,matches:p}=ln(a,r);return{roots:c,openByDefault:u,trail:s,matches:p}}function pn(e,t,o,r){if(!r)return;let i=ee([...e,t],r).at(-1);if(!i&&r.startsWith(J)){let s=r.slice(J.length);return{...t,key:r,label:s,path:s,children:[]}}return i??ee(st(e,t,{...o,search:""}).roots,r).at(-1)}function un(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}function z(e){Fo(t=>{if(t.target.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]")||t.defaultPrevented||t.ctrlKey||t.metaKey||t.altKey||t.key==="Enter"&&t.target.closest("button, a, [role=tab]"))return;let r=e[t.key];r&&(t.preventDefault(),r())})}function dn(e,t,o,r){let i=N(()=>bo(e,t),[e,t]),s=N(()=>_o(e,t),[e,t]),a=N(()=>st(i,s,o),[i,s,o.fold,o.focus,o.byClass,o.search,o.sort]),{roots:l,trail:c}=a,u=a.matches!==null?"searchExpansion":o.byClass?"classExpansion":"expansion",p=o[u],f=N(()=>ko(l,p,a.openByDefault),[a,p]),h=f.findIndex(m=>m.node.key===o.selected),d=f[h],b=(m,x)=>r({[u]:m,...x&&{selected:x.key}});O(()=>{let m=d?[]:ee(l,o.selected).slice(0,-1);m.length&&b(et(p,m,!0))},[a,o.selected]);let g=m=>m.key!==o.focus&&(m.kind==="module"||m.kind==="fold"),_=m=>r({focus:m?.key??"",search:"",expansion:m?et(o.expansion,[m],!0):o.expansion});return{...a,rows:f,selected:d,selectedIndex:h,modules:i,outside:s,modelFigures:N(()=>le(i),[i]),select:m=>m&&r({selected:m.node.key}),setOpen:({node:m},x)=>b(et(p,[m],x),m),setSubtreeOpen:({node:m},x)=>b(yo(p,m,x),m),setAllOpen:m=>b(vo(m),m?void 0:ee(l,o.selected)[0]),sortBy:m=>r({sort:cn(o.sort,m)}),search:m=>r({search:m,searchExpansion:wo}),canFocus:g,focus:_,focusOnParent:()=>_(c.at(-2))}}function B({request:e,children:t}){return e.error?n(ye,{title:"This cannot be shown",message:e.error,children:n(C,{label:"Try again",onClick:e.retry})}):e.data?n("div",{class:"answer","aria-busy":e.isLoading,children:t(e.data)}):n(Se,{progress:e.progress})}function U({amount:e}){return n("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",n("span",{class:"unit",children:e.unit})]})}function V([e,t,o],r){return{id:e,title:t,definition:o,value:r,show:s=>r(s)!==null&&n(U,{amount:H(r(s))})}}function He([e,t,o],r,i){let s=l=>r(l)===null?null:i&&100*r(l)/i;return{id:e,title:t,definition:o,value:s,show:l=>s(l)!==null&&n("span",{class:"meter",style:{"--share":Math.min(s(l),100)/100},children:ce(r(l),i)})}}function it(e){return{id:"calls_per_step",title:"Calls",definition:"Calls per step.",value:t=>t.calls/e,show:t=>ne(t.calls/e)}}function se([e,t,o],r){return{id:e,title:t,definition:o,value:r,show:s=>n("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:w(r(s)??""),children:n("bdi",{children:w(r(s)??"")})}),isText:!0}}function W({name:e,context:t}){let o=Mr(t.tree,e)?J+e:e;return n("button",{type:"button",class:"link",title:"Show in the tree",onClick:()=>t.update({selected:o,page:"tree",search:"",focus:"",fold:!1}),children:w(o.startsWith(J)?o.slice(J.length):o)})}function Mr(e,t){return e.outside.some(o=>o.name===t)&&e.modules.every(o=>o.path!==t)}function mn(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=`modtime-${e}.csv`,o.click(),URL.revokeObjectURL(o.href)}function pe({name:e,csv:t}){let o=()=>mn(e,t());return z({x:o}),n(C,{label:"Export CSV",icon:"download",shortcut:"x",onClick:o})}function at({label:e,options:t,isOn:o,onChoose:r}){return n("div",{class:"switch",role:"group","aria-label":e,children:t.map(([i,s])=>n("button",{type:"button","aria-pressed":o(i),onClick:()=>r(i),children:s},s))})}var Or={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function lt({chosen:e,hasDevice:t,onChoose:o}){let r=ke.filter((s,a)=>t||a<ke.indexOf("runtime")||e.includes(s)),i=s=>{let a=ke.filter(l=>e.includes(l)!==(l===s));a.length&&o(a)};return n(at,{label:"What to list",options:r.map(s=>[s,Or[s]]),isOn:s=>e.includes(s),onChoose:i})}function $({notes:e}){return e.length?n("ul",{class:"notes","aria-label":"Notes",children:e.map(t=>n("li",{children:[n(M,{name:"info"}),w(t.message)]},t.code))}):null}var fn=200;function Pe(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>w(t.short_name),isText:!0}}function Ne(e){let{label:t,rows:o,columns:r,sort:i,onSort:s,depth:a,details:l}=e,[c,u]=T(fn),[p,f]=T();if(!o.length)return n("p",{class:"empty",children:"Nothing here for this selection."});let[h,...d]=r,b=({id:g,title:_,definition:m,isText:x})=>{let y=i===`-${g}`,k=y===!!x?"descending":"ascending",E=i===g||y;return n("th",{class:x?"text":"",title:m,"aria-sort":E?k:void 0,children:s?n("button",{type:"button",onClick:()=>s(i===g?`-${g}`:g),children:[_,E&&n(M,{name:"arrow"})]}):_},g)};return n("div",{class:"table",children:[n("table",{"aria-label":t,children:[n("thead",{children:n("tr",{children:r.map(b)})}),n("tbody",{children:o.slice(0,c).map((g,_)=>n(v,{children:[n("tr",{class:"entry",onClick:()=>f(g===p?void 0:g),children:[n("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(g)??0,20)},children:n("button",{type:"button","aria-expanded":g===p,title:w(g.name),children:[n(M,{name:"chevron"}),n("span",{children:h.show(g)})]})}),d.map(({id:m,show:x,isText:y})=>n("td",{class:y?"text":"",children:x(g)},m))]}),g===p&&n("tr",{class:"opened",children:n("td",{colSpan:r.length,children:n("div",{children:[n("code",{children:w(g.name)}),l(g)]})})})]},_))})]}),o.length>c&&n("button",{type:"button",class:"link more",onClick:()=>u(c+fn),children:["Show more (",oe(o.length-c,"row")," left)"]})]})}function hn(e,t,o){let i=[["kind","path","class",..._e.map(s=>s==="parameters"?s:s==="calls"?"calls_per_step":`${s}_${t}_us_per_step`),"share_percent","note"].join(",")];return xe(e,s=>{if(s.kind==="outside"&&s.children.length)return;let{total:a}=s.figures,l=new Set(D.flatMap(u=>s.reasons[u]??[])),c=[s.kind,s.path,s.className,..._e.map(u=>s.figures[u]),a===null||!o?null:100*a/o,[...l].join("; ")];i.push(Dt(c))}),i.join(`
`)+`
`}function Dt(e){return e.map(Ar).join(",")}function Ar(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=w(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function ct(e,t,o){let r=t.find(a=>a.id===o.replace(/^-/,""));if(!r)return e;let i=o.startsWith("-")?-1:1,s=(a,l)=>a===null||l===null?+(a===null)-+(l===null):typeof a=="number"?i*(Number(l)-a):i*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>s(r.value(a),r.value(l)))}function pt(e,t,o){let r=o.toLowerCase().split(/\s+/).filter(Boolean);return e.filter(i=>r.every(s=>t(i).toLowerCase().includes(s)))}function Ee(e,t){return[t.map(r=>r.id),...e.map(r=>t.map(i=>i.value(r)))].map(Dt).join(`
`)+`
`}function F({recording:e,selected:t,view:o},r,i={}){let[s,a]=T(0),l=i&&{recording:e.id,steps:o.steps,phase:o.phase??"",...un(t),...i};return{...Te(async(u,p)=>l?Xo(r,l,u,p):void 0,[JSON.stringify(l),e.version,s]),retry:()=>a(s+1)}}var ut=200,Lr=["operator","range","optimizer","dataloader"];function gn({context:e}){let{view:t,update:o,tree:r}=e,i=t.callKinds.length?t.callKinds:Lr,s=r.total.device_us!==null,a={kinds:i.join(),offset:String(t.offset),limit:String(ut)},l=F(e,"calls",a),{data:c}=l,u=c?$r(c,s):[],p=Math.max(Math.ceil((c?.count??0)/ut),1),f=Math.floor(t.offset/ut)+1,h=d=>o({offset:(Math.min(Math.max(Math.round(d)||1,1),p)-1)*ut});return z({",":()=>h(f-1),".":()=>h(f+1)}),n(v,{children:[n("div",{class:"toolbar spaced",children:[n(lt,{chosen:i,hasDevice:s,onChoose:d=>o({callKinds:d,offset:0})}),n("span",{class:"spacer"}),n(C,{label:"Previous",shortcut:",",disabled:f<=1,onClick:()=>h(f-1)}),n("label",{class:"pager",children:["Page",n("input",{type:"number",min:1,max:p,value:f,onChange:d=>h(d.currentTarget.valueAsNumber)}),"of ",p.toLocaleString("en")]}),n(C,{label:"Next",shortcut:".",disabled:f>=p,onClick:()=>h(f+1)}),n(pe,{name:`calls-${f}`,csv:()=>Ee(c?.calls??[],u)})]}),n(B,{request:l,children:({calls:d,count:b,offset:g,notes:_})=>n(v,{children:[n($,{notes:_}),n(Ne,{label:"Calls",rows:d,columns:u,depth:m=>m.depth,details:m=>n(v,{children:[m.shapes&&n("code",{children:we(m.shapes)}),n(W,{name:m.module,context:e}),n("button",{type:"button",class:"link",onClick:()=>o({page:"timeline",range:j([m.start_us,m.end_us],1)}),children:"Show in the timeline"})]})},g),n("footer",{class:"totals",children:n("span",{children:["Calls ",Math.min(g+1,b).toLocaleString("en")," to"," ",(g+d.length).toLocaleString("en")," of ",b.toLocaleString("en"),", in the order they began"]})})]})})]})}function $r({calls:e},t){let o=a=>l=>["kernel","copy"].includes(l.kind)?null:l[a],r=(a,l,c)=>({id:a,title:l,definition:c,value:u=>u[a],show:u=>w(String(u[a]))}),i=[V(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),V(["self_device_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],s=se(["shapes","Input shapes","One for each input."],a=>we(a.shapes));return[Pe("Name"),se(["module","Module","The module or outside row that owns it."],a=>a.module),{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:a=>a.phase,show:({phase:a})=>a&&n("span",{class:`swatch ${a}`,children:a}),isText:!0},r("step","Step","The profiler's step."),r("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},V(["host_us","Host","Host time with the calls inside it."],o("host_us")),V(["self_host_us","Self host","Host time without them."],o("host_self_us")),...t?i:[],...e.some(a=>a.shapes)?[s]:[]]}var bn=3,Fr=22,Dr=6,It=40;function dt(e){let{boxes:t,boxHeight:o,fullHeight:r,revealTop:i}=e,s=A(null),a=A(null),l=A({x:0,y:0,distance:0}),[c,u]=T({width:0,height:0,scrollTop:0}),[p,f]=T(),h=()=>{let{clientWidth:m,clientHeight:x,scrollTop:y}=s.current;u({width:m,height:x,scrollTop:y}),e.onWidth(m)};be(()=>{let[m,x]=[new ResizeObserver(h),new MutationObserver(h)];return m.observe(s.current),x.observe(document.documentElement,{attributeFilter:["class"]}),()=>(m.disconnect(),x.disconnect())},[]),be(()=>Br(a.current,c,t,o,e.decorate),[c,t,e.decorate]),O(()=>{let{scrollTop:m,clientHeight:x}=s.current;i!==void 0&&(i<m+3*o||i>m+x-o)&&(s.current.scrollTop=i-x/2)},[i]);let d=(m,x)=>{let y=t.filter(({top:E})=>E<=x+c.scrollTop&&x+c.scrollTop<E+o),k=E=>y.find(I=>I.left-E<=m&&m<I.right+E);return k(0)??k(bn)},b=m=>{let x=m.buttons===1&&e.onDrag;if(f(x?void 0:{x:m.offsetX,y:m.offsetY}),!x)return;let[y,k]=[m.clientX-l.current.x,m.clientY-l.current.y],E=l.current.distance+Math.hypot(y,k);l.current={x:m.clientX,y:m.clientY,distance:E},s.current.scrollTop-=k,e.onDrag(y/c.width)},g=m=>{let x=m.ctrlKey||m.metaKey,y=Math.abs(m.deltaX)>Math.abs(m.deltaY);if(!e.onZoom||!e.onDrag||!(x||y))return;m.preventDefault();let k=Math.min(Math.max(m.deltaY,-It),It);x?e.onZoom(1.5**(k/It),m.offsetX/c.width):e.onDrag(-m.deltaX/c.width)},_=p&&d(p.x,p.y);return n("div",{class:"canvas","aria-busy":e.isBusy,children:[n("div",{ref:s,role:"application","aria-label":e.label,tabIndex:0,onScroll:h,children:n("div",{style:{height:`${r}px`,minHeight:"100%",overflow:"clip"},children:n("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:m=>{l.current={x:m.clientX,y:m.clientY,distance:0},m.currentTarget.setPointerCapture(m.pointerId)},onPointerLeave:()=>f(void 0),onClick:({offsetX:m,offsetY:x})=>l.current.distance<bn&&e.onPick(d(m,x)?.item,x+c.scrollTop),onDblClick:({offsetX:m,offsetY:x})=>{let y=d(m,x);y&&e.onOpen?.(y.item)},onPointerMove:b,onWheel:g})})}),_&&n("div",{class:"hover",style:Ir(p,c),children:e.tooltip(_.item)})]})}function Ir({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function Br(e,t,o,r,i){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let s=e.getContext("2d"),a=getComputedStyle(e),l={},c=u=>l[u]??=a.getPropertyValue(`--${u}`);s.scale(devicePixelRatio,devicePixelRatio),s.font=`11px ${a.fontFamily}`,s.textBaseline="middle";for(let u of o){let p=u.top-t.scrollTop,[f,h]=[Math.max(u.left,-2),Math.min(u.right,t.width+2)];if(p<-r||p>t.height||h<f)continue;let d=Math.max(h-f-(h-f>3?1:0),.8);s.globalAlpha=u.strength*(u.isFaded?.25:1),s.fillStyle=c(u.colour),s.fillRect(f,p,d,r-1),s.globalAlpha=1,d>Fr&&u.label&&(s.fillStyle=c(u.isFaded?"muted":"text"),s.fillText(Hr(s,u.label,d-8),Math.max(f,0)+4,p+r/2)),u.isPicked&&(s.strokeStyle=c("text"),s.lineWidth=1.5,s.strokeRect(f,p,d,r-1))}i?.({pen:s,colour:c,...t})}function Hr(e,t,o){let r=w(t);if(e.measureText(r).width<=o||(r=r.replace(/^aten::/,""),e.measureText(r).width<=o))return r;for(r=r.slice(0,Math.ceil(o/Dr));r&&e.measureText(`${r}\u2026`).width>o;)r=r.slice(0,-1);return r.length>1?`${r}\u2026`:""}function Me({text:e,onInput:t}){let o=A(null);return z({"/":()=>o.current?.focus()}),n("div",{class:"search",children:[n(M,{name:"search"}),n("input",{ref:o,type:"search","aria-label":"Filter by name",placeholder:"Filter by name",spellcheck:!1,value:e,onInput:r=>t(r.currentTarget.value),onKeyDown:r=>["Escape","Enter"].includes(r.key)&&o.current.blur()}),n("kbd",{"aria-hidden":"true",children:"/"})]})}function _n(e){let t=[];return e.map(o=>{t.length=o.depth;let r=t.at(-1),i=r?.filledTo??0,s=Math.min(i+o.time_us,r?.placed.right??1/0),a={frame:o,left:i,right:s,parent:r?.placed};return r&&(r.filledTo=s),t.push({placed:a,filledTo:i}),a})}function xn(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(s=>s.parent===t).toSorted((s,a)=>a.frame.time_us-s.frame.time_us)[0];let r=e.filter(i=>i.frame.depth===t.frame.depth);return r[r.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var mt=22,Ur=.3,Kr=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],zr={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},Vr=.26;function wn({context:e}){let t=F(e,"flame",{clock:e.clock});return n(B,{request:t,children:o=>n(Gr,{flame:o,context:e})})}function Gr({flame:e,context:t}){let{view:o,update:r,clock:i}=t,s=N(()=>_n(e.frames),[e]),[a,l]=T(0),[c,u]=T({of:s}),{zoom:p=s[0],picked:f}=c.of===s?c:{picked:void 0},h=m=>u({of:s,zoom:p,picked:m}),d=m=>u({of:s,zoom:m,picked:m??f}),b=N(()=>{let m=p?a/(p.right-p.left||1):0,x=o.filter.trim().toLowerCase();return s.map(y=>({item:y,left:(y.left-p.left)*m,right:(y.right-p.left)*m,top:y.frame.depth*mt,label:y.frame.label,colour:y.frame.phase??"outside",strength:zr[y.frame.kind]??Vr,isFaded:!y.frame.name.toLowerCase().includes(x),isPicked:y===f})).filter(y=>Math.min(y.right,a)-Math.max(y.left,0)>Ur)},[s,p,f,a,o.filter]),g=({frame:m})=>[`${S(m.time_us/e.steps.length)} per step`,ce(m.time_us,s[0].frame.time_us),m.kind!=="phase"&&m.phase].filter(Boolean).join(" \xB7 "),_=m=>h(f?xn(s,f,m)??f:p);return z({...Object.fromEntries(Kr.map(m=>[m,()=>_(m)])),Enter:()=>d(f),Backspace:()=>d(p?.parent),Escape:()=>d(void 0)}),p?n(v,{children:[n("div",{class:"toolbar spaced",children:[n(Me,{text:o.filter,onInput:m=>r({filter:m})}),n(C,{label:"Zoom out",disabled:p===s[0],onClick:()=>d(void 0)}),n("span",{class:"hint",children:["Width is ",i," time. Modules are in full colour, operators pale",i==="device"&&", and kernels at the tips","."]})]}),n($,{notes:e.notes}),n(dt,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:b,boxHeight:mt,fullHeight:b.reduce((m,x)=>Math.max(m,x.top+mt),0),revealTop:f&&f.frame.depth*mt,onWidth:l,tooltip:m=>n(v,{children:[n("b",{children:w(m.frame.kind==="module"?m.frame.name:m.frame.label)}),g(m)]}),onPick:h,onOpen:d}),n("div",{class:"picked",role:"status",children:f?n(v,{children:[["module","outside"].includes(f.frame.kind)?n(W,{name:f.frame.name,context:t}):n("code",{tabIndex:0,children:w(f.frame.name)}),n("span",{children:g(f)}),n(C,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>d(f)})]}):n("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):n("p",{class:"empty",children:["No ",i," time for this selection."]})}var Wr=12;function vn({context:e}){let{view:t,update:o,tree:r}=e,i=r.total.device_us!==null,s=F(e,"kernels",i?{}:null),{data:a}=s,l=N(()=>a?jr(a):[],[a]),u=l.some(f=>f.id===t.tableSort.replace(/^-/,""))?t.tableSort:"us_per_step",p=N(()=>{let f=h=>[h,...h.operators].map(d=>d.name).join(" ");return ct(pt(a?.kernels??[],f,t.filter),l,u)},[a,t.filter,u]);return i?n(v,{children:[n("div",{class:"toolbar spaced",children:[n(Me,{text:t.filter,onInput:f=>o({filter:f})}),n("span",{class:"spacer"}),n(pe,{name:"kernels",csv:()=>Ee(p,l)})]}),n(B,{request:s,children:({total:f,steps:h,notes:d})=>n(v,{children:[n($,{notes:d}),n(Ne,{label:"Kernels",rows:p,columns:l,sort:u,onSort:b=>o({tableSort:b}),details:b=>n(qr,{row:b,context:e,steps:h.length})}),n("footer",{class:"totals",children:[n("span",{children:["Kernels ",n("b",{children:S((f.device_us??0)/h.length)})," in"," ",ne((f.calls??0)/h.length)," calls"]}),n("span",{children:["Copies and sets ",n("b",{children:S((f.transfers_us??0)/h.length)})]}),n("span",{children:nt(h.length)})]})]})})]}):n("div",{class:"notice",children:[n("h1",{children:"No kernels in this recording"}),n($,{notes:r.notes.filter(f=>f.code==="no_device_time")})]})}function qr({row:e,steps:t,context:o}){let r=(i,s,a)=>n("div",{role:"group","aria-label":i,tabIndex:s.length>Wr?0:void 0,children:[n("b",{children:i}),s.map((l,c)=>n("p",{children:[a(l)," ",n("span",{class:"hint",children:[S(l.device_us/t)," (\xD7",ne(l.calls/t),")"]})]},c))]});return n("div",{class:"launches",children:[r("Operators",e.operators,i=>w(i.name)),r("Modules",e.modules,i=>n(W,{name:i.name,context:o})),r("Grid and block",e.geometries,i=>`${ft(i.grid)}, ${ft(i.block)}`)]})}function ft(e){return e?.join("\xD7")??"unknown"}function yn(e,t){return t.length>1?`${e} +${t.length-1}`:e}function jr({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",r=n("span",{class:"hint",children:"unknown"});return[Pe("Kernel"),it(e.length),V(["us_per_step","Total","Time per step."],i=>i.device_us/e.length),He(["percent","Share","Of all kernels' time."],i=>i.device_us,t.device_us),V(["mean_us","Mean","An average call."],i=>i.mean_us),V(["min_us","Min","The shortest call."],i=>i.min_us),V(["max_us","Max","The longest call."],i=>i.max_us),se(["grid","Grid",o],i=>yn(ft(i.grid),i.geometries)),se(["block","Block",o],i=>ft(i.block)),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:i=>i.occupancy_percent,show:({occupancy_percent:i})=>i===null?r:`${i.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:({tensor_cores:i})=>i===null?null:Number(i),show:({tensor_cores:i})=>i===null?r:i?"yes":"no"},...["operators","modules"].map(i=>se([i,i==="modules"?"Module":"Operator",o],s=>yn(s[i][0].name,s[i])))]}var kn=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function Cn({context:e}){let{view:t,update:o,clock:r,tree:i}=e,s=t.kinds.length?t.kinds:["operator"].slice(),a=F(e,"ops",{group_by:t.groupBy,kinds:s.join()}),{data:l}=a,c=N(()=>l?Xr(l):[],[l]),p=c.some(h=>h.id===t.tableSort.replace(/^-/,""))?t.tableSort:`self_${r}_us_per_step`,f=N(()=>{let h=d=>`${d.name} ${d.short_name} ${Bt(d)??""}`;return ct(pt(l?.operators??[],h,t.filter),c,p)},[l,t.filter,p]);return n(v,{children:[n("div",{class:"toolbar spaced",children:[n(Me,{text:t.filter,onInput:h=>o({filter:h})}),n("span",{class:"hint",children:"Group by"}),n(at,{label:"Group by",options:kn,isOn:h=>h===t.groupBy,onChoose:h=>o({groupBy:h})}),n(lt,{chosen:s,hasDevice:i.total.device_us!==null,onChoose:h=>o({kinds:h})}),n("span",{class:"spacer"}),n(pe,{name:"operators",csv:()=>Ee(f,c)})]}),n(B,{request:a,children:({total:h,steps:d,notes:b})=>n(v,{children:[n($,{notes:b}),n(Ne,{label:"Operators",rows:f,columns:c,sort:p,onSort:g=>o({tableSort:g}),details:g=>g.module?n(W,{name:g.module,context:e}):n("code",{children:w(Bt(g)??"")})}),n("footer",{class:"totals",children:[n("span",{children:["Self host time total ",n("b",{children:S(h.host_us/d.length)})]}),h.device_us!==null&&n("span",{children:["Self device time total ",n("b",{children:S(h.device_us/d.length)})]}),n("span",{children:nt(d.length)})]})]})})]})}function Bt(e){return e.module??e.site??we(e.shapes)}function Xr({group_by:e,steps:t,total:o}){let r=s=>{let a=b=>g=>s==="host"&&["kernel","copy"].includes(g.kind)?null:g[b],[l,c]=[a(`${s}_self_us`),a(`${s}_us`)],u=(b,g)=>_=>b(_)===null?null:b(_)/g(_),[p,f]=[te(s),o[`${s}_us`]],h=`as a share of the self ${s} time total.`,d=s==="host"?"Host time per step, without the calls inside it.":"Time per step of the device work that it launched itself.";return[V([`self_${s}_us_per_step`,`Self ${s}`,d],u(l,()=>t.length)),He([`self_${s}_percent`,"Self %",`Self time ${h}`],l,f),V([`${s}_us_per_step`,`${p} total`,`${p} time per step, with the calls inside it.`],u(c,()=>t.length)),He([`${s}_percent`,"Total %",`Total time ${h}`],c,f),V([`${s}_us_per_call`,`${p}/call`,`Total ${s} time of an average call.`],u(c,b=>b.calls))]},i=kn.find(([s])=>s===e)[1];return[Pe("Name"),...e==="name"?[]:[se([e,i,i],Bt)],it(t.length),...o.device_us===null?[]:r("device"),...r("host")]}function Rn({finding:e,steps:t,context:o}){let{cost_us:r,example_us:i,leave_out_steps:s}=e,a=t.filter(l=>!s.includes(l));return n("li",{class:"finding",children:[n("header",{children:[n("h3",{children:w(e.title)}),r!==null&&n("strong",{children:e.recurs?`costs up to ${S(r/t.length)} per step`:`costs ${S(r)}`})]}),n("p",{children:w(e.evidence)}),n("p",{class:"hint",children:e.advice}),n("footer",{children:[s.length>0&&n(C,{label:`Leave out step ${Re(s)}`,onClick:()=>o.update({steps:Re(a)})}),i&&n(C,{label:"Show in the timeline",onClick:()=>o.update({page:"timeline",range:j(i,1)})}),e.module&&n(W,{name:e.module,context:o})]})]})}function ht(e){return D.map(t=>({label:t,colour:t,us:e[t]??0}))}function gt(e){let t=[e,...e.children].find(o=>o.label==="gradient sync")?.figures.total??0;return[{label:"gradient sync",colour:"communication",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function Oe({parts:e,wholeUs:t}){return n("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:r,us:i})=>n("span",{class:r,style:{width:`${100*i/t}%`}},o))})}function Ae({parts:e}){return n("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:r})=>n("li",{class:`swatch ${o}`,children:[t," ",n(U,{amount:H(r)})]},t))})}var Qr=8;function bt({overview:e,clock:t,onChoose:o}){let r=e.spread[t];if(!r)return null;let i=e.per_step.map(l=>{let c=Object.entries(l[`${t}_us`]).filter(([,u])=>u);return{number:l.step,parts:c,us:c.reduce((u,[,p])=>u+p,0)}}),s=Object.keys(e.per_step[0].host_us).map(l=>({label:l,colour:l,us:e.per_step.reduce((c,u)=>c+u[`${t}_us`][l],0)/i.length})),a=i.length<=Qr;return n("div",{class:"step-bars",children:[n("div",{class:a?"bars rows":"bars",role:"group","aria-label":`${t} time of each step`,children:i.map(({number:l,parts:c,us:u})=>n("button",{type:"button",class:r.outliers.includes(l)?"outlier":"","aria-label":a?void 0:`Step ${l}: ${S(u)}`,title:[`Step ${l}: ${S(u)}. Click to see only this step.`,...c.map(([p,f])=>`${p}: ${S(f)}`)].join(`
`),onClick:()=>o(l),children:[a&&n("span",{children:["Step ",l]}),n("span",{class:"stack",style:{"--share":u/(r.max_us||1)},children:c.map(([p,f])=>n("span",{class:p,style:{flex:1e3*f/u}},p))}),a&&n(U,{amount:H(u)})]},l))}),i.length>1&&n("p",{class:"hint",children:["Median ",n("b",{children:S(r.median_us)}),", from ",S(r.min_us)," to"," ",S(r.max_us),"."," ",r.outliers.length>0?n("span",{class:"warning",children:["Outliers: step ",r.outliers.join(", "),"."]}):i.length>2&&"No outliers."]}),n(Ae,{parts:s})]})}function Sn({context:e}){let{update:t}=e,o=F(e,"overview"),r=F(e,"findings");return n(B,{request:o,children:i=>n("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[n($,{notes:i.notes}),n("div",{class:"columns",children:[n("div",{children:[ve.filter(s=>i.spread[s]).map(s=>n("section",{children:[n("h2",{children:[te(s)," time of each step"]}),n(bt,{overview:i,clock:s,onChoose:a=>t({steps:String(a)})})]},s)),i.device&&n(Yr,{device:i.device,steps:i.steps.length})]}),n("div",{children:[n("section",{"aria-label":"Findings",children:[n("h2",{children:"Findings"}),n(B,{request:r,children:({findings:s,steps:a,notes:l})=>n(v,{children:[!s.length&&n("p",{class:"hint",children:"None of the known problems was found."}),n("ul",{children:s.map(c=>n(Rn,{finding:c,steps:a,context:e},c.code))}),n($,{notes:l.filter(c=>c.code==="partial_findings")})]})})]}),n(Zr,{environment:i.environment})]})]})]})})}function Yr({device:e,steps:t}){let o=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),r=i=>`${S(i/t)} (${ce(i,e.elapsed_us)})`;return n("section",{"aria-label":"The whole device",children:[n("h2",{children:"The whole device, per step"}),n("p",{children:["Busy ",r(e.busy_us)," and idle ",r(e.idle_us)," of"," ",S(e.elapsed_us/t),"."]}),n(Oe,{parts:o,wholeUs:e.elapsed_us/t}),n(Ae,{parts:o}),n("p",{class:"hint",children:"Exposed means that nothing computed at the same time."})]})}function Zr({environment:e}){let{devices:t,options:o,rank:r,world_size:i}=e,s=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${w(a)||"unnamed"}`);return n("section",{children:[n("h2",{children:"Recording"}),n("dl",{class:"figures",children:[n("dt",{children:"Devices"}),n("dd",{children:s.join(", ")||"none listed"}),n("dt",{children:"Options"}),n("dd",{children:o.join(", ")||"none listed"}),r!==null&&n(v,{children:[n("dt",{children:"Rank"}),n("dd",{children:i===null?r:`${r} of ${i}`})]})]})]})}var Jr=8,es=56;function Pn({pen:e,colour:t,width:o,height:r,scrollTop:i},s,a,l,c){let u=b=>(b-l[0])/(l[1]-l[0])*o,p=(b,g,_,m,x)=>{e.fillStyle=t(b),e.fillRect(Math.round(g),_,m,x)},f=(b,g,_,m)=>{e.fillStyle=t(b),e.fillText(g,_,m)},h=s.windows.map(b=>({...b,left:u(b.start_us),right:u(b.end_us)})).filter(({left:b,right:g})=>g>0&&b<o&&g-b>Jr);for(let{left:b}of h)p("border",b,0,1,r);for(let{label:b,top:g,isClosed:_}of a.headings)p("line",0,g-i,o,1),p("surface",0,g-i+1,o,20),f("text",w(b),24,g-i+12),e.fill(new Path2D(`M11 ${g-i+8}${_?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`));let d=(b,g)=>{let[_,m]=[a.lanes[b.lane],a.lanes[g.lane]];if(!_||!m)return;let x=X=>Math.min(Math.max(u(X),-1e5),1e5),[y,k]=[x(b.start_us),_.top+17-i],[E,I]=[x(g.start_us),m.top-i];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${y} ${k}C${y} ${k+40} ${E} ${I-40} ${E} ${I}`)),e.fill(new Path2D(`M${E} ${I}l-4 -7h8z`))};c?.launch&&d(c.launch,c.itself);for(let b of c?.launched??[])d(c.itself,b);p("background",0,0,o,38),p("line",0,38,o,1);for(let{us:b,label:g}of To(l,o))p("border",u(b),3,1,13),f("muted",g,u(b)+5,10);for(let{number:b,left:g,right:_}of h){let[m,x]=[Math.max(g,0),Math.min(_,o)];p(s.steps.includes(b)?"selected":"surface",m+1,20,x-m-1,16),x-m>es&&f("text",`Step ${b}`,m+6,28.5)}}function Nn(e,t){let[o,r]=T(e),i=A(-1/0);return O(()=>{let a=setTimeout(()=>{i.current=performance.now(),r(e)},i.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}var ts=120,En=.5,Mn=.015;function An({context:e}){let t=F(e,"timeline");return n(B,{request:t,children:o=>n(os,{layout:o,context:e})})}function os({layout:e,context:t}){let{view:o,update:r,recording:i}=t,[s,a]=T(new Set),l=N(()=>Co(e.tracks,s),[e,s]),c=j(e.whole_us,Mn),u=N(()=>o.range??j(e.steps_us,Mn),[o.range,e]),[p,f]=T(0),[h,d]=T(),[b,g]=j(Nn(u,ts),En).map(String),_=String(Math.ceil(p*(1+2*En))),m=F(t,"window",p?{from:b,to:g,pixels:_}:null),x=h!==void 0&&h.call>=0,y=F(t,"links",x?{call:String(h.call)}:null).data,k=y?.itself.call===h?.call?y:void 0,E=A(u);E.current=u;let I=P=>r({range:E.current=P}),X=(P,de=.5)=>I(Ro(E.current,P,de,c)),Q=P=>I(So(E.current,P,c)),Le=({call:P,label:de,lane:me,start_us:ie,end_us:_t})=>{let zt=[ie,_t];l.lanes[me]||a(new Set),d({call:P,label:de,name:de,lane:me,range:zt,count:1,phase:void 0}),(!(ie>u[0]&&_t<u[1])||(_t-ie)*p<4*(u[1]-u[0]))&&I(j(zt,8))},Y=(P,de)=>{let me=l.headings.find(ie=>ie.top<=de&&de<ie.top+20)?.label;me?a(new Set(s.has(me)?[...s].filter(ie=>ie!==me):[...s,me])):P&&P.count>1?I(j(P.range,.2)):d(P)},Z=l.headings.every(P=>P.isClosed),q=()=>a(new Set(Z?[]:l.headings.map(P=>P.label))),K=N(()=>m.data?rs(m.data,l,u,p,h):[],[m.data,l,u,p,h]),Ue=Ie(P=>Pn(P,e,l,u,k),[l,u,k]),Kt=k?.launch??k?.launched[0];return z({ArrowLeft:()=>Q(-.2),ArrowRight:()=>Q(.2),"+":()=>X(.5),"=":()=>X(.5),"-":()=>X(2),0:()=>r({range:null}),c:q,l:()=>Kt&&Le(Kt),Escape:()=>d(void 0)}),n(v,{children:[n("div",{class:"toolbar spaced",children:[n(C,{label:"Zoom in",shortcut:"+",onClick:()=>X(.5)}),n(C,{label:"Zoom out",shortcut:"-",onClick:()=>X(2)}),n(C,{label:"Fit the steps",shortcut:"0",onClick:()=>r({range:null})}),n(C,{label:"Fit the selection",icon:"focus",disabled:!e.selection_us,onClick:()=>I(j(e.selection_us,.05))}),n(C,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:Z,onClick:q}),n("span",{class:"hint",children:[S(u[1]-u[0])," in sight"]}),n("span",{class:"spacer warning",children:m.error&&w(m.error)}),n("a",{class:"button",href:`trace?${new URLSearchParams({recording:i.id})}`,download:!0,title:"The file as it was written. Open it at ui.perfetto.dev.",children:[n(M,{name:"download"}),"Trace for Perfetto"]})]}),n($,{notes:e.notes}),n(dt,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:K,boxHeight:17,fullHeight:l.height,revealTop:h&&l.lanes[h.lane]?.top,isBusy:m.isLoading||!m.data,onWidth:f,decorate:Ue,tooltip:P=>n(v,{children:[n("b",{children:w(P.call<0?P.name:P.label)}),On(P)]}),onPick:Y,onOpen:P=>I(j(P.range,.05)),onDrag:P=>Q(-P),onZoom:X}),n("div",{class:"picked",role:"status",children:h?k?n(ns,{links:k,context:t,onFollow:Le}):n(v,{children:[x?n("code",{children:h.label}):n(W,{name:h.name,context:t}),n("span",{children:On(h)})]}):n("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})]})}function ns(e){let{links:t,context:o,onFollow:r}=e,{itself:i,launch:s,launched:a}=t,l=[S(i.end_us-i.start_us),t.phase,we(t.shapes),s&&`from ${t.operator}, ${S(Math.max(i.start_us-s.start_us,0))} earlier`,a.length>0&&`launches ${oe(t.launched_count,"device event")}`];return n(v,{children:[n("code",{tabIndex:0,children:w(t.name)}),n("span",{children:w(l.filter(Boolean).join(" \xB7 "))}),n(W,{name:t.module,context:o}),s&&n(C,{label:"Go to its launch",shortcut:"l",onClick:()=>r(s)}),a[0]&&n(C,{label:"Go to its kernel",shortcut:"l",onClick:()=>r(a[0])})]})}function On({range:e,phase:t}){return[S(e[1]-e[0]),t].filter(Boolean).join(" \xB7 ")}function rs(e,t,[o,r],i,s){let a=i/(r-o);return e.lane.flatMap((l,c)=>{let u=[e.start_us[c],e.end_us[c]],p=t.lanes[l];if(!p||u[1]<o||u[0]>r)return[];let[f,h,d]=[e.count[c],e.call[c],D[e.phase[c]]],[b,g]=e.names[e.name[c]]??["",`${oe(f,"event")}, merged`];return{item:{label:b,name:g,phase:d,range:u,lane:l,call:h,count:f},left:(u[0]-o)*a,right:(u[1]-o)*a,top:p.top,label:b,colour:d??"outside",strength:p.isModules?.66:.4,isFaded:!e.is_selected[c],isPicked:s?.lane===l&&s.range[0]===u[0]&&f===1}})}function Ln({model:e}){return e.trail.length?n("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>n("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?w(t.label):"Everything"},t?.key??""))}):null}function $n({model:e}){let t=e.selected;if(!t)return n("div",{class:"selection-bar hint",children:"Select a row, or move with the arrow keys."});let o=!t.node.children.length;return n("div",{class:"selection-bar",children:[n("code",{children:w(t.node.path)}),n(C,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:o,onClick:()=>e.setSubtreeOpen(t,!0)}),n(C,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:o,onClick:()=>e.setSubtreeOpen(t,!1)}),n(C,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(t.node),onClick:()=>e.focus(t.node)})]})}function Fn({reply:{tree:e,environment:t},clock:o,modules:r,outside:i}){let s=Ze(e,o),a=!e.notes.some(u=>u.code==="no_steps"),l=[e.steps.length>1&&`mean of ${oe(e.steps.length,"step")}`,o==="device"&&w(t.devices[0]??"")],c=[...ht(r),...gt(i)];return n("section",{class:"step-summary","aria-label":"The step",children:[n("h1",{children:[n(U,{amount:H(s)}),n("small",{children:[`${o} time ${a?"per step":"in all"}`,...l].filter(Boolean).join(" \xB7 ")})]}),n("div",{children:[n(Oe,{parts:c,wholeUs:s}),n(Ae,{parts:c})]})]})}function Dn({model:e,view:t,update:o,searchBox:r,onLeaveSearch:i,clock:s,csv:a}){let l=c=>{["Escape","Enter","ArrowDown"].includes(c.key)&&(c.preventDefault(),c.key==="Escape"&&e.search(""),i())};return n("div",{class:"toolbar",children:[n("div",{class:"search",children:[n(M,{name:"search"}),n("input",{ref:r,type:"search","aria-label":"Search modules",placeholder:"Search by path or class",spellcheck:!1,value:t.search,onInput:c=>e.search(c.currentTarget.value),onKeyDown:l}),n("span",{role:"status",children:e.matches!==null&&oe(e.matches,"match","matches")}),e.matches===null&&n("kbd",{"aria-hidden":"true",children:"/"})]}),n(C,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),n(C,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),n("span",{class:"divider"}),n(C,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,onClick:()=>o({fold:!t.fold})}),n(C,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:()=>o({byClass:!t.byClass})}),n("span",{class:"spacer"}),n(pe,{name:s,csv:a}),n(C,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var ss={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function In({columns:e,sort:t,onSort:o}){let r=t?.ascending?"ascending":"descending";return n("div",{role:"row",class:"row header","aria-rowindex":1,children:[ss,...e].map(({id:i,figure:s,title:a,definition:l})=>n("div",{role:"columnheader",class:`cell ${i}`,"aria-label":a,"aria-sort":t?.by===i?r:void 0,children:[n("button",{type:"button","aria-describedby":`define-${i}`,onClick:()=>o(s),children:[t?.by===i&&n(M,{name:"arrow"}),a]}),n("span",{role:"tooltip",id:`define-${i}`,children:l})]},i))})}var ue=28;function Hn({row:e,index:t,columns:o,scale:r,query:i,model:s}){let{node:a}=e,l=a.children.length>0,c=f=>{f.stopPropagation(),l?f.altKey||f.shiftKey?s.setSubtreeOpen(e,!e.isOpen):s.setOpen(e,!e.isOpen):s.select(e)},u=a.reasons.forward&&a.reasons.forward===a.reasons.backward,p=u?o.filter(f=>f.id==="parameters"):o;return n("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${u?" never-ran":""}`,style:{top:`${t*ue}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===s.selected,onClick:()=>s.select(e),onDblClick:c,children:[n("div",{role:"gridcell",class:"cell name",title:w(a.path),children:[n("span",{class:"twisty",onClick:c,onDblClick:f=>f.stopPropagation(),children:l&&n(M,{name:"chevron"})}),n("span",{class:"label",children:n(Bn,{text:a.label,query:i})}),a.className&&a.label.replace(/[_#]\d+(–\d+|, …)?$/,"")!==a.className&&n("span",{class:"class-name",children:n(Bn,{text:a.className,query:i})}),a.count!==void 0&&n("span",{class:"count",children:["\xD7",a.count]})]}),u&&n("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-p.length,style:{gridColumn:`span ${o.length-p.length}`},children:a.reasons.forward}),p.map(f=>n(is,{node:a,column:f,scale:r},f.id))]})}function is({node:e,column:{id:t,figure:o},scale:r}){let i=e.figures[o],s=e.reasons[t];if(s||i===null)return n("div",{role:"gridcell",class:`cell reason ${t}`,children:s??(e.kind==="outside"?"":"unknown")});let a=e.kind==="outside"?gt(e):ht(e.figures),l=t==="self"?r.self:r.phase;return n("div",{role:"gridcell",class:`cell ${t}`,children:t==="calls"?ne(i):t==="parameters"?n(U,{amount:Vo(i)}):t==="share"?n(v,{children:[n("span",{class:"percentage",children:ce(i,r.step)}),n(Oe,{parts:a,wholeUs:r.step})]}):n(v,{children:[n(U,{amount:H(i)}),t!=="total"&&i>0&&n("span",{class:"fill",style:{"--share":i/l}})]})})}function Bn({text:e,query:t}){let o=w(e),r=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!r)return n(v,{children:o});let i=o.toLowerCase().lastIndexOf(r),s=i+r.length;return n(v,{children:[o.slice(0,i),n("mark",{children:o.slice(i,s)}),o.slice(s)]})}var Un=12,as=7,Kn=64;function zn({grid:e,model:t,view:o,columns:r,stepUs:i}){let{rows:s,selectedIndex:a}=t,[l,c]=T({first:0,count:0}),u=N(()=>cs(t.roots,i),[t.roots,i]),p=()=>{let g=Math.floor(e.current.scrollTop/ue),_=Math.floor((e.current.clientHeight-Kn)/ue);c(m=>m.first===g&&m.count===_?m:{first:g,count:_})};be(()=>{let g=new ResizeObserver(p);return g.observe(e.current),()=>g.disconnect()},[]),be(()=>{a<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass]),be(()=>{let g=e.current;if(a>=0){let _=a*ue,m=_+ue+Kn-g.clientHeight;g.scrollTop=Math.min(_,Math.max(m,g.scrollTop))}p()},[a,o.selected]);let f=Math.max(Math.min(l.first,s.length-l.count)-Un,0),h=Math.min(f+l.count+2*Un,s.length),d=Array.from({length:h-f},(g,_)=>f+_);a>=h&&d.push(a),a>=0&&a<f&&d.unshift(a);let b=g=>{if(g.target!==e.current||g.altKey||g.metaKey)return;let _=ls(t,Math.max(l.count-1,1))[g.key];_&&(g.preventDefault(),_())};return n("div",{ref:e,role:"treegrid",class:r.length>as?"grid wide":"grid","data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":s.length+2,"aria-activedescendant":a>=0?`row-${a}`:void 0,style:{"--columns":r.map(g=>`var(--${g.id}-width)`).join(" "),"--row-height":`${ue}px`},onScroll:p,onKeyDown:b,children:[n(In,{columns:r,sort:o.sort,onSort:t.sortBy}),n("div",{role:"rowgroup",class:"body",style:{height:`${s.length*ue}px`},children:d.map(g=>n(Hn,{row:s[g],query:o.search.trim().toLowerCase(),index:g,columns:r,scale:u,model:t},s[g].node.key))}),n("div",{role:"row",class:"row footer","aria-rowindex":s.length+2,children:[n("div",{role:"gridcell",class:"cell name",children:"Whole step"}),r.map(({id:g})=>n("div",{role:"gridcell",class:`cell ${g}`,children:[g==="total"&&n(U,{amount:H(i)}),g==="share"&&n("span",{class:"percentage",children:"100.0%"})]},g))]})]})}function ls(e,t){let{rows:o,selected:r,selectedIndex:i}=e,s=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>s(i+1),ArrowUp:()=>s(i-1),PageDown:()=>s(i+t),PageUp:()=>s(i-t),Home:()=>s(0),End:()=>s(1/0)};if(!r)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=r.node.children.length>0;return{...a,ArrowRight:()=>r.isOpen?a.ArrowDown():l&&e.setOpen(r,!0),ArrowLeft:()=>r.isOpen?e.setOpen(r,!1):e.select(r.parent)," ":()=>l&&e.setOpen(r,!r.isOpen),Enter:()=>e.canFocus(r.node)&&e.focus(r.node)}}function cs(e,t){let o={step:t,phase:0,self:0};return xe(e,({figures:r})=>{for(let i of D)o.phase=Math.max(o.phase,r[i]??0);o.self=Math.max(o.self,r.self??0)}),o}function Vn({context:e,node:t}){let{recording:o,tree:r,clock:i,update:s}=e,a=t.figures.total!==null,l=F(e,"overview",a?{}:null),c=F(e,"detail",a&&o.has_trace?{}:null),u=new Set(t.members.map(f=>r.modules[f].extra_repr)),p=u.size===1?[...u][0]:null;return n("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[n("header",{children:[n("h2",{children:w(t.label)}),n("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>s({hidesDetails:!0}),children:n(M,{name:"close"})})]}),t.className&&n("code",{children:[w(t.className),p&&`(${p.split(`
`).map(w).join(`
`)})`]}),a?n(v,{children:[n("h3",{children:[te(i)," time per step"]}),n(B,{request:l,children:f=>n(bt,{overview:f,clock:i,onChoose:h=>s({steps:String(h)})})}),o.has_trace?n(B,{request:c,children:f=>n(ps,{data:f,node:t,context:e})}):n("p",{class:"hint",children:"Operators, kernels and shapes need the trace, which is not here."})]}):n("p",{class:"hint",children:[te(t.reasons.forward??"unknown"),": it has no times."]})]})}function ps({data:e,node:t,context:o}){let r=e.notes.filter(s=>s.code==="no_shapes"),i=t.kind!=="outside"&&(e.inputs.length>0||r.length>0);return n(v,{children:[i&&n("section",{"aria-label":"Inputs",children:[n("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:s,shapes:a,types:l},c)=>n("code",{title:w(l?.join(", ")??""),children:[w(s)," ",a.map(u=>JSON.stringify(u).replaceAll(",",", ")).filter(u=>u!=="[]").join(" ")]},c)),n($,{notes:r})]}),e.phases.map(s=>n(ds,{part:s,steps:e.steps.length,context:o},s.phase))]})}var us={host:"Bound by the host's launches",device:"Bound by the device"};function ds(e){let{part:t,steps:o,context:r}=e,{phase:i,bound:s}=t,a=te(i??"causes"),l=(u,p,f)=>f.length>0&&n("table",{"aria-label":`${a}: ${u}`,children:[n("caption",{children:[n("span",{children:u}),n("button",{type:"button",class:"link",onClick:()=>r.update({page:p,phase:i}),children:"All"})]}),n("tbody",{children:f.map(h=>n("tr",{style:{"--share":h.time_us/f[0].time_us},children:[n("th",{scope:"row",title:w(h.name),children:w(h.short_name)}),n("td",{class:"hint",children:["\xD7",ne(h.calls/o)]}),n("td",{children:n(U,{amount:H(h.time_us/o)})})]},h.name))})]}),c=t.operators[r.clock];return!c.length&&!t.kernels.length?null:n("section",{class:`causes ${i??"outside"}`,"aria-label":a,children:[n("h3",{children:a}),s&&n("p",{children:[n("strong",{children:[us[s.by],"."]})," ",n("span",{class:"hint",children:["The device works ",S(s.device_us/o)," for this, and idles"," ",S(s.idle_us/o)," while the host is in it."]})]}),l(`Operators by self ${r.clock} time`,"ops",c),l("Kernels","kernels",t.kernels)]})}function Gn({context:e,reply:t,model:o}){let{tree:r,clock:i,selected:s,view:a,update:l}=e,c=tn(o.modelFigures),u=Ze(r,i),p=A(null),f=A(null),h=()=>{p.current?.focus(),o.selected||o.select(o.rows[0])};return z({"/":()=>(f.current?.focus(),f.current?.select()),"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:()=>l({byClass:!a.byClass}),r:()=>l({fold:!a.fold}),i:()=>l({hidesDetails:!a.hidesDetails}),Escape:()=>a.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:h,ArrowUp:h,0:()=>o.sortBy(null),...Object.fromEntries(c.map((d,b)=>[b+1,()=>o.sortBy(d.figure)]))}),n(v,{children:[n(Fn,{reply:t,clock:i,modules:o.modelFigures,outside:o.outside}),n($,{notes:r.notes}),n(Dn,{model:o,view:a,update:l,searchBox:f,onLeaveSearch:()=>p.current?.focus(),csv:()=>hn(o.roots,i,u),clock:i}),n(Ln,{model:o}),n("div",{class:"tree-and-detail",children:[n("div",{class:"tree",children:n(zn,{grid:p,model:o,view:a,columns:c,stepUs:u})}),s&&!a.hidesDetails&&n(Vn,{context:e,node:s})]}),n($n,{model:o})]})}var ms={overview:Sn,ops:Cn,kernels:vn,calls:gn,flame:wn,timeline:An};function Wn({recording:e,reply:t,clock:o,view:r,update:i}){let{tree:s}=t,a=dn(s,o,r,i),l=N(()=>pn(a.modules,a.outside,r,r.selected),[a.modules,a.roots,r.selected]),c={recording:e,tree:s,clock:o,selected:l,view:r,update:i},u=A(null),p=[null,...D.filter(b=>t.phases.includes(b)||b===r.phase)],f=(b,g,_)=>b.at((b.indexOf(g)+_)%b.length),h=()=>u.current?.showModal();z({"?":h,"]":()=>i({page:f(Ce,r.page,1)}),"[":()=>i({page:f(Ce,r.page,-1)}),p:()=>i({phase:f(p,r.phase,1)}),u:()=>i({selected:""}),d:()=>s.total.device_us!==null&&i({clock:f(ve,o,1)})});let d=r.page!=="tree"&&ms[r.page];return n(v,{children:[n(rn,{context:c,phases:p,onHelp:h}),d?n(d,{context:c}):n(Gn,{context:c,reply:t,model:a}),n(on,{dialog:u})]})}function qn({listing:e,recording:t,view:o,update:r,warning:i}){let[s,a]=T(0),{data:l,error:c,isLoading:u,progress:p}=Te(async(_,m)=>({id:t.id,reply:await jo(t.id,o.steps,_,m)}),[t.id,t.version,o.steps,s]),f=l?.id===t.id&&!c?l.reply:void 0;O(()=>{f&&!u&&f.version!==t.version&&a(s+1)},[e]);let h=f?.tree.total.device_us!=null,d=h?o.clock??"device":"host",b=_=>r({recording:_.id,steps:"",offset:0,range:null}),g=e.recordings.find(_=>_.id===e.default);return n("div",{class:"recording","aria-busy":u,children:[n("div",{class:"top-bar",children:[n(Jo,{all:e.recordings,current:t,onChoose:b}),f&&n(en,{all:f.steps,shown:f.tree.steps,onChoose:_=>r({steps:_})}),g&&g.written_ms>t.written_ms&&n("button",{type:"button",class:"link",onClick:()=>b(g),children:"Show newest"}),f&&p!==void 0&&n(Ot,{fraction:p}),n("span",{class:"spacer warning",role:"status",children:i&&i!==c&&w(i)}),f&&n(Yo,{clock:d,hasDevice:h,onChoose:_=>r({clock:_})})]}),f?n(Wn,{recording:t,reply:f,clock:d,view:o,update:r},t.id):c?n(ye,{title:"This recording cannot be shown",message:c,children:[n(C,{label:"Try again",onClick:()=>a(s+1)}),o.steps&&n(C,{label:"Show all steps",onClick:()=>r({steps:""})})]}):n(Se,{progress:p})]})}function jn(){let[e,t]=$o(),{listing:o,error:r,reload:i}=Qo(),s=r??o?.problems.join(" ");if(!o?.recordings.length)return s?n(ye,{title:"The recordings cannot be listed",message:s,children:n(C,{label:"Try again",onClick:i})}):o?n(Wo,{folders:o.folders}):n(Se,{});let a=o.recordings.find(l=>l.id===(e.recording||o.default));return a?n(qn,{listing:o,recording:a,view:e,update:l=>t({recording:a.id,...l}),warning:s}):n(ye,{title:"This recording is not in the log directory",message:e.recording,children:[n(C,{label:"Show newest",onClick:()=>t({recording:"",steps:""})}),n("select",{"aria-label":"Another recording",onChange:l=>t({recording:l.currentTarget.value,steps:""}),children:[n("option",{value:"",children:"Choose another\u2026"}),o.recordings.map(({id:l})=>n("option",{value:l,children:w(l)},l))]})]})}function qu(){let e=document.createElement("style");e.textContent=[Do,Bo,Ko,Uo,zo,Io,Ho].join(`
`),document.head.append(e),document.title="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),Ao(),oo(n(jn,{}),document.body.appendChild(document.createElement("main")))}export{qu as render};
